#include "desktop/DesktopToys.h"

#include "sprites/Images.h"

namespace petyard {

DesktopToys::DesktopToys(Stage& stage, Overlay& overlay, QString things)
    : m_stage(stage), m_overlay(overlay), m_things(std::move(things))
{
    connect(&stage.toys(), &ToyBox::picturesChanged, this, &DesktopToys::follow);
}

void DesktopToys::redraw()
{
    m_uploads.clear();
    follow();
}

QImage DesktopToys::picture(const QString& name) const
{
    const QImage file(m_things + '/' + name + ".png");
    if (file.isNull())
        qWarning("The picture %s is missing.", qPrintable(name));
    return file.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

void DesktopToys::follow()
{
    QList<ToyPicture> pictures = m_stage.toys().pictures();
    pictures.removeIf([](const ToyPicture& wanted) { return wanted.place != Place::Desktop; });
    if (!m_stage.floor().isShown())
        pictures.clear();
    if (pictures.isEmpty() && m_shown.empty())
        return;
    std::erase_if(m_shown, [&pictures](const auto& shown) {
        return std::ranges::find(pictures, shown.first, &ToyPicture::key) == pictures.end();
    });
    for (const ToyPicture& wanted : std::as_const(pictures)) {
        const double scale = m_stage.floor().monitorAt(wanted.area.center()).scale;
        const QSize size = wanted.area.size().toSize();
        const Upload uploaded = upload(wanted.name, size, scale);
        if (!uploaded.slide)
            continue;
        Shown& shown = m_shown[wanted.key];
        if (!shown.pane)
            shown.pane = paneFor(wanted);
        if (wanted.handle && std::exchange(shown.pixels, size * scale) != size * scale)
            shown.pane->setInput(uploaded.input);
        shown.pane->show(uploaded.slide, wanted.area.topLeft());
    }
    if (pictures.isEmpty())
        m_uploads.clear();
    m_overlay.flush();
}

std::unique_ptr<Pane> DesktopToys::paneFor(const ToyPicture& wanted)
{
    std::unique_ptr<Pane> pane = m_overlay.createPane(wanted.isBehindFriends ? Pane::Role::Seat : Pane::Role::Toy);
    pane->setTitle("Petyard toy: " + wanted.key.section(' ', 0, 0));
    if (!wanted.handle)
        return pane;
    const ToyKind kind = *wanted.handle;
    connect(pane.get(), &Pane::pressed, this, [this, kind](Qt::MouseButton button, QPointF position) {
        if (button == Qt::LeftButton)
            m_stage.toys().press(Place::Desktop, kind, position);
    });
    connect(pane.get(), &Pane::moved, &m_stage.toys(), &ToyBox::dragTo);
    connect(pane.get(), &Pane::released, this, [this, kind](Qt::MouseButton button, QPointF position) {
        if (button == Qt::LeftButton)
            m_stage.toys().release();
        else if (button == Qt::RightButton)
            emit menuRequested(kind, position);
    });
    return pane;
}

DesktopToys::Upload DesktopToys::upload(const QString& name, QSize size, double scale)
{
    const QString key = QString("%1 %2 %3").arg(size.width()).arg(scale).arg(name);
    if (const Upload* kept = m_uploads.object(key))
        return *kept;
    Upload made;
    if (const QImage file = picture(name); !file.isNull()) {
        QImage image = smoothScaled(file, size * scale);
        image.setDevicePixelRatio(scale);
        made = {m_overlay.upload(image), clickableRegion(image)};
    }
    m_uploads.insert(key, new Upload(made));
    return made;
}

} // namespace petyard
