#include "home/pets/ClipCache.h"

#include "petfile/Files.h"
#include "petfile/LookReader.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace petyard {
namespace {

QString clipFileOf(const Folders& folders, const Attire& attire)
{
    const QByteArray name = QCryptographicHash::hash(attire.sheet.toUtf8(), QCryptographicHash::Sha1).toHex();
    return folders.clipLists() + '/' + QString::fromLatin1(name) + ".json";
}

/// Of all that decides which clips are drawn.
QString clipStampOf(const Attire& attire)
{
    const QString actions =
        attire.actionSheet.isEmpty() ? QString() : fileStamp(attire.actionSheet) + attire.actions.digest();
    return QStringList{PETYARD_VERSION, fileStamp(attire.sheet), actions}.join(' ');
}

} // namespace

std::optional<Drawn> rememberedClips(const Folders& folders, const Attire& attire)
{
    const Checked<QByteArray> bytes = readFile(clipFileOf(folders, attire), mebibyte);
    const QJsonObject entry = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    if (entry["stamp"] != clipStampOf(attire))
        return std::nullopt;
    return Drawn{entry["clips"].toVariant().toStringList(), entry["pixelArt"].toBool()};
}

Checked<Drawn> decodeClips(const Folders& folders, const Attire& attire)
{
    const QString stamp = clipStampOf(attire);
    const Checked<DecodedLook> decoded = readLook(attire);
    if (!decoded)
        return decoded.error();
    const QStringList names = decoded->look.names();
    // Neither checked nor synced: half a file does not parse, and only costs another decode.
    QDir().mkpath(folders.clipLists());
    if (QFile file(clipFileOf(folders, attire)); file.open(QFile::WriteOnly))
        file.write(QJsonDocument(QJsonObject{{"stamp", stamp},
                                             {"clips", QJsonArray::fromStringList(names)},
                                             {"pixelArt", decoded->pixels.isPixelArt}})
                       .toJson());
    return Drawn{names, decoded->pixels.isPixelArt};
}

} // namespace petyard
