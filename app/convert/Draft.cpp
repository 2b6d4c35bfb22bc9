#include "convert/Draft.h"

#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/SheetFile.h"
#include "sprites/Images.h"

#include <QDir>
#include <QSet>

namespace petyard::convert {

Cel Cel::of(const QImage& canvas, int ms)
{
    const QRect drawn = alphaBounds(toBitmap(canvas), canvas.rect(), 1);
    return {drawn.isEmpty() ? QImage() : canvas.copy(drawn).convertToFormat(QImage::Format_ARGB32_Premultiplied),
            drawn.topLeft(), canvas.size(), ms};
}

bool Cel::isOpaque() const
{
    const QRect all = art.rect();
    return art.size() == canvas &&
           std::ranges::all_of(std::array{all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()},
                               [this](QPoint at) { return qAlpha(art.pixel(at)) == 255; });
}

QRect DraftClip::box() const
{
    QRect all;
    for (const Cel& cel : cels)
        all |= cel.box();
    return all;
}

void DraftClip::moveBy(QPoint distance)
{
    for (Cel& cel : cels)
        cel.corner += distance;
    for (TouchSpot& spot : traits.touches)
        spot.area.translate(distance);
}

DraftClip DraftClip::facing(Facing side) const
{
    DraftClip turned = *this;
    if (faces == Facing::Front || faces == side)
        return turned;
    turned.faces = side;
    QHash<qint64, QImage> mirrored;
    for (Cel& cel : turned.cels) {
        QImage& art = mirrored[cel.art.cacheKey()];
        cel.art = art = art.isNull() ? cel.art.transformed(QTransform::fromScale(-1, 1)) : art;
        cel.corner.setX(-cel.corner.x() - art.width());
    }
    for (TouchSpot& spot : turned.traits.touches)
        spot.area.moveLeft(-spot.area.right());
    return turned;
}

bool DraftClip::isPartOf(const DraftClip& other) const
{
    return std::ranges::all_of(cels, [&other](const Cel& cel) {
        return std::ranges::find(other.cels, cel.art, &Cel::art) != other.cels.end();
    });
}

const DraftClip* Draft::find(const QString& clip) const
{
    for (const QString& wanted : {clip, clip + "-left", clip + "-right"}) {
        // The two walks are no sides of "running".
        const auto found = std::ranges::find(clips, clip == clips::working ? clip : wanted, &DraftClip::name);
        if (found != clips.end())
            return &*found;
    }
    return nullptr;
}

void Draft::warn(FindingCode code, const QString& file, const QString& message)
{
    warnings.append(Finding{code, file, message}.asWarning());
}

QStringList creditFilesFor(const QString& folder, const QString& root)
{
    constexpr qsizetype mostFiles = 12;
    const QStringList patterns{"*licen[sc]e*", "copying*", "notice*", "attribution*", "credits*", "read*me*"};
    QStringList paths;
    for (QString level = folder; level.startsWith(root) && level.size() > 1; level = QFileInfo(level).path()) {
        for (const QFileInfo& file : QDir(level).entryInfoList(patterns, QDir::Files | QDir::NoSymLinks, QDir::Name)) {
            if (file.size() <= mebibyte && QStringList{"", "txt", "md"}.contains(file.suffix().toLower()))
                paths.append(file.filePath());
        }
    }
    return paths.mid(0, mostFiles);
}

QString someOf(QStringList names)
{
    constexpr qsizetype mostNamed = 6;
    names.removeDuplicates();
    const QString named = shortened(singleLine(names.mid(0, mostNamed).join(", ")), 200);
    return names.size() > mostNamed ? Text::tr("%1 and %2 more").arg(named, QString::number(names.size() - mostNamed))
                                    : named;
}

} // namespace petyard::convert
