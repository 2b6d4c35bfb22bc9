#include "support/Pets.h"

#include "support/Scratch.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

#include <png.h>
#include <webp/encode.h>

namespace petyard::testing {

QRgb colourOf(Cell cell, Tint tint)
{
    return qRgb(25 + 20 * cell.row, 25 + 28 * cell.column, static_cast<int>(tint));
}

std::optional<Cell> cellOf(QRgb colour, Tint tint)
{
    const Cell cell{qRound((qRed(colour) - 25) / 20.0), qRound((qGreen(colour) - 25) / 28.0)};
    const QRgb exact = colourOf(cell, tint);
    // Smooth scaling may be off by one.
    const bool matches = std::abs(qRed(exact) - qRed(colour)) <= 1 && std::abs(qGreen(exact) - qGreen(colour)) <= 1 &&
                         std::abs(qBlue(exact) - qBlue(colour)) <= 1;
    const bool exists = cell.row >= 0 && cell.row < sheet::rows && cell.column >= 0 && cell.column < sheet::columns;
    return matches && exists ? std::optional(cell) : std::nullopt;
}

QImage sheetImage(const QList<int>& frames, Tint tint)
{
    QImage image(8 * 192, static_cast<int>(frames.size()) * 208, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    for (int row = 0; row < frames.size(); ++row) {
        for (int column = 0; column < frames[row]; ++column) {
            painter.setBrush(QColor(colourOf({row, column}, tint)));
            painter.drawEllipse(ellipseInCell.translated(column * 192, row * 208));
        }
    }
    return image;
}

QByteArray asPng(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG", 80);
    return buffer.data();
}

QByteArray asInterlacedPng(const QImage& image)
{
    QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    std::vector<png_bytep> rows(rgba.height());
    for (int y = 0; y < rgba.height(); ++y)
        rows[y] = rgba.scanLine(y);
    QByteArray bytes;
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(writer);
    const auto append = [](png_structp from, png_bytep data, size_t size) {
        static_cast<QByteArray*>(png_get_io_ptr(from))->append(QByteArrayView(data, static_cast<qsizetype>(size)));
    };
    png_set_write_fn(writer, &bytes, append, nullptr);
    png_set_IHDR(writer, info, rgba.width(), rgba.height(), 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_rows(writer, info, rows.data());
    png_write_png(writer, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&writer, &info);
    return bytes;
}

QByteArray asWebp(const QImage& image, bool lossless)
{
    const QImage rgba = image.convertToFormat(QImage::Format_RGBA8888);
    const int stride = static_cast<int>(rgba.bytesPerLine());
    uint8_t* data = nullptr;
    const size_t size = lossless ? WebPEncodeLosslessRGBA(rgba.bits(), rgba.width(), rgba.height(), stride, &data)
                                 : WebPEncodeRGBA(rgba.bits(), rgba.width(), rgba.height(), stride, 90, &data);
    QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    WebPFree(data);
    return bytes;
}

QByteArray sheetPng(Tint tint)
{
    static QMap<Tint, QByteArray> made;
    if (!made.contains(tint))
        made[tint] = asPng(sheetImage(v2Frames, tint));
    return made[tint];
}

QByteArray manifestWith(const QJsonObject& changes)
{
    QJsonObject keys{{"id", "dot"}, {"displayName", "Dot"}, {"spritesheetPath", "spritesheet.png"}};
    for (const QString& key : changes.keys())
        keys.insert(key, changes[key].isNull() ? QJsonValue(QJsonValue::Undefined) : changes[key]);
    return QJsonDocument(keys).toJson();
}

PetFiles plainPet(const QJsonObject& changes)
{
    return {{"pet.json", manifestWith(changes)}, {"spritesheet.png", sheetPng()}};
}

PetFiles wardrobePet()
{
    PetFiles files =
        plainPet({{"seasonalSpritesheets", QJsonObject{{"summer", "summer.png"}, {"winter", "winter.png"}}},
                  {"realisticSpritesheets", QJsonObject{{"default", "real.png"}, {"winter", "cold.png"}}},
                  {"portraitPath", "face.png"},
                  {"realisticPortraitPath", "real-face.png"}});
    QImage face(64, 64, QImage::Format_ARGB32);
    face.fill(Qt::magenta);
    files.insert({{"summer.png", sheetPng(Tint::Summer)},
                  {"winter.png", sheetPng(Tint::Winter)},
                  {"real.png", sheetPng(Tint::Real)},
                  {"cold.png", sheetPng(Tint::RealWinter)},
                  {"face.png", asPng(face)},
                  {"real-face.png", asPng(face)}});
    return files;
}

PetFiles outfitPet(const QJsonObject& changes)
{
    QJsonObject key = changes;
    key["outfits"] = QJsonObject{{"Pyjamas <b>", "pyjamas.png"}};
    PetFiles files = plainPet({{"seasonalSpritesheets", QJsonObject{{"winter", "winter.png"}}}, {"petyard", key}});
    files.insert({{"winter.png", sheetPng(Tint::Winter)}, {"pyjamas.png", sheetPng(Tint::Summer)}});
    return files;
}

QJsonObject actionsKey()
{
    const QJsonArray scruff{scruffInCell.x(), scruffInCell.y()};
    const QJsonObject clips{{"sleep", QJsonObject{{"frames", QJsonArray{0, 1}}, {"ms", QJsonArray{900, 700}}}},
                            {"carried", QJsonObject{{"frames", QJsonArray{8, 9}}, {"anchor", scruff}}},
                            {"sit", QJsonObject{{"frames", QJsonArray{16}}}},
                            {"bow", QJsonObject{{"frames", QJsonArray{24, 25, 26}}, {"ms", 180}, {"loop", false}}}};
    return {{"cell", QJsonArray{192, 208}}, {"sheetPath", "actions.png"}, {"clips", clips}};
}

PetFiles actionsPet(const QJsonObject& changes)
{
    static const QByteArray actionSheet = asPng(sheetImage({2, 2, 1, 3}, Tint::Actions));
    QJsonObject key{{"version", 1}, {"actions", actionsKey()}};
    for (const QString& name : changes.keys())
        key.insert(name, changes[name].isNull() ? QJsonValue(QJsonValue::Undefined) : changes[name]);
    PetFiles files = plainPet({{"petyard", key}});
    files["actions.png"] = actionSheet;
    return files;
}

QString writePet(const QString& folder, const PetFiles& files)
{
    for (const auto& [name, bytes] : files.asKeyValueRange())
        writeBytes(folder + '/' + name, bytes);
    return folder;
}

} // namespace petyard::testing
