#include "desktop/Menu.h"

#include "sprites/Images.h"
#include "stage/Ground.h"

#include <QGuiApplication>
#include <QPainter>

namespace petyard {
namespace {

constexpr int menuMargin = 8;
constexpr int headingHeight = 26;
constexpr int entryHeight = 32;
constexpr int groupGap = 9;
constexpr int labelIndent = 38;
constexpr int iconSide = 20;
constexpr int pictureSide = 28;
constexpr int lookingMs = 600;
/// How many looks for the pointer may fail. There are more at first, for a menu that is only read.
constexpr int looksAfterLeaving = 2;
constexpr int looksAtFirst = 8;

QFont menuFont(int pixels)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    return font;
}

} // namespace

Menu::Menu(Overlay& overlay, const Paper& paper, QString heading, QList<Entry> entries, Subject subject,
           const Monitor& monitor, Pictures pictures)
    : m_overlay(overlay), m_paper(paper), m_heading(std::move(heading)), m_entries(std::move(entries)),
      m_pictures(std::move(pictures)), m_workArea(monitor.workArea), m_scale(monitor.scale),
      m_pane(overlay.createPane(Pane::Role::Menu)), m_subject(std::move(subject)), m_looksLeft(looksAtFirst)
{
    connect(&m_looking, &QTimer::timeout, this, &Menu::closeIfLeft);
    m_looking.start(lookingMs);
    connect(m_pane.get(), &Pane::pointerLeft, this, [this] {
        highlight(-1);
        m_isPointedAt = false;
    });
    connect(m_pane.get(), &Pane::moved, this, [this](QPointF position) {
        m_isPointedAt = QRectF(m_corner, m_size).contains(position);
        m_looksLeft = looksAfterLeaving;
        highlight(entryAt(position));
    });
    connect(m_pane.get(), &Pane::released, this, [this](Qt::MouseButton button, QPointF position) {
        if (button == Qt::NoButton)
            return;
        const qsizetype chosen = entryAt(position);
        if (chosen >= 0 && !m_entries[chosen].entries.isEmpty())
            return openList(Entry(m_entries[chosen]), position);
        // Later, since an action can take the menu away.
        if (chosen >= 0)
            QMetaObject::invokeMethod(&m_overlay, m_entries[chosen].action, Qt::QueuedConnection);
        emit finished();
    });

    m_pane->setTitle("Petyard menu");
    open(m_subject.box);
}

void Menu::closeIfLeft()
{
    m_looksLeft = m_subject.isPointedAt() || m_isPointedAt ? looksAfterLeaving : m_looksLeft - 1;
    if (m_looksLeft == 0)
        emit finished();
}

void Menu::openList(const Entry& parent, QPointF pointer)
{
    m_heading = parent.text;
    m_entries = parent.entries;
    // With the pointer on its margin, so that a second click chooses nothing.
    open(QRectF(pointer + QPointF(menuMargin / 2.0, -headingHeight), QSizeF(-menuMargin, 0)));
}

void Menu::paintGlyphs()
{
    m_glyphs.clear();
    for (const Entry& entry : std::as_const(m_entries)) {
        if (entry.picture.isEmpty()) {
            m_glyphs.append(paintIcon(entry.glyph, QSize(iconSide, iconSide) * m_scale, m_paper.ink));
            continue;
        }
        const QImage picture = m_pictures(entry.picture);
        const QSize size = picture.size().scaled(QSize(pictureSide, pictureSide) * m_scale, Qt::KeepAspectRatio);
        m_glyphs.append(picture.isNull() ? picture : smoothScaled(picture, size));
    }
}

void Menu::open(const QRectF& beside)
{
    paintGlyphs();
    m_highlighted = -1;
    layOut(beside);
    const QImage image = paint();
    m_pane->setInput(clickableRegion(image));
    m_pane->show(m_overlay.upload(image), m_corner);
    m_overlay.flush();
}

void Menu::layOut(const QRectF& beside)
{
    m_rows.clear();
    const QFontMetrics metrics(menuFont(14));
    int width = 0;
    for (const Entry& entry : std::as_const(m_entries))
        width = std::max(width, labelIndent + metrics.horizontalAdvance(entry.text) + 3 * menuMargin);
    const int top = menuMargin + headingHeight;
    QPoint corner(menuMargin, top);
    QRect whole;
    for (const Entry& entry : std::as_const(m_entries)) {
        corner.ry() += entry.startsGroup ? groupGap : 0;
        // What a small screen has no room for goes on in another column.
        if (corner.y() + entryHeight + menuMargin > m_workArea.height() && !m_rows.isEmpty())
            corner = {corner.x() + width, top};
        whole |= m_rows.emplace_back(corner, QSize(width, entryHeight));
        corner.ry() += entryHeight;
    }
    m_size = {whole.right() + 1 + menuMargin, whole.bottom() + 1 + menuMargin};

    const bool opensRight = beside.right() + m_size.width() <= m_workArea.right();
    const QPointF wish(opensRight ? beside.right() : beside.left() - m_size.width(), beside.top());
    m_corner = keptInside({wish, QRectF({}, m_size), {}}, m_workArea - QMarginsF(0, 0, 0, m_size.height()));
}

qsizetype Menu::entryAt(QPointF position) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](const QRect& row) { return QRectF(row).contains(position - m_corner); });
    return found == m_rows.end() ? -1 : found - m_rows.begin();
}

void Menu::highlight(qsizetype entry)
{
    if (std::exchange(m_highlighted, entry) == entry)
        return;
    m_pane->show(m_overlay.upload(paint()), m_corner);
    m_overlay.flush();
}

QImage Menu::paint() const
{
    QImage image = blankImage(m_size, m_scale);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_paper.outline);
    painter.setBrush(m_paper.card);
    painter.drawRoundedRect(QRectF({}, m_size).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);

    QTextOption leading(Qt::AlignLeft | Qt::AlignVCenter);
    leading.setWrapMode(QTextOption::NoWrap);
    const QRect heading(menuMargin + 10, menuMargin, m_size.width() - 2 * (menuMargin + 10), headingHeight - 4);
    painter.setFont(menuFont(12));
    painter.setPen(m_paper.muted);
    painter.drawText(heading, painter.fontMetrics().elidedText(m_heading, Qt::ElideRight, heading.width()), leading);

    painter.setFont(menuFont(14));
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        const QRect& row = m_rows[index];
        if (m_entries[index].startsGroup)
            painter.fillRect(row.x() + 10, row.y() - groupGap / 2 - 1, row.width() - 20, 1, m_paper.line);
        painter.setPen(Qt::NoPen);
        painter.setBrush(index == m_highlighted ? m_paper.accentSoft : Qt::transparent);
        painter.drawRoundedRect(row, 8, 8);
        const QSize glyph = m_glyphs[index].size() / m_scale;
        painter.drawImage(QRect(row.topLeft() + QPoint(20 - glyph.width() / 2, 16 - glyph.height() / 2), glyph),
                          m_glyphs[index]);
        painter.setPen(m_paper.ink);
        if (!m_entries[index].entries.isEmpty()) {
            const QPointF tip(row.right() - 8, row.center().y() + 0.5);
            painter.drawPolyline(QPolygonF({tip + QPointF(-4, -4), tip, tip + QPointF(-4, 4)}));
        }
        painter.drawText(row.adjusted(labelIndent, 0, 0, 0), m_entries[index].text, leading);
    }
    return image;
}

} // namespace petyard
