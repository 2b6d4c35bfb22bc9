#include "web/Links.h"

#include "core/Text.h"
#include "petfile/ImageFile.h"
#include "web/Gallery.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrlQuery>

namespace petyard {
namespace {

enum class Payload { Zip, Manifest, Page, Picture };

Payload payloadOf(const QByteArray& start)
{
    static const QRegularExpression opening(R"(^[\xef\xbb\xbf\xff\xfe\x00\s]*([{<]))");
    const QString first = opening.match(QString::fromLatin1(start.left(kibibyte))).captured(1);
    if (zip::matches(start))
        return Payload::Zip;
    return first.isEmpty() ? Payload::Picture : (first == "{" ? Payload::Manifest : Payload::Page);
}

qint64 limitOf(const QByteArray& start)
{
    const Payload payload = payloadOf(start);
    return payload == Payload::Zip ? zip::packedLimit
                                   : (payload == Payload::Manifest ? manifestLimit : sheetLimits.bytes);
}

/// One that can stand in a folder, whatever the link says.
QString safeFileName(const QString& name)
{
    const QString plain = singleLine(name).replace(QRegularExpression(R"([/\\])"), " ").right(60).trimmed();
    return plain.isEmpty() || plain.startsWith('.') ? "pet" : plain;
}

Checked<QUrl> downloadFile(Fetcher& fetcher, const QUrl& address, const QString& path, const Fetcher::Limit& limit)
{
    QFile file(path);
    if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Finding{FindingCode::WriteFailed, address.fileName(),
                       Text::tr("cannot be saved: %1.").arg(file.errorString())};
    Checked<QUrl> fetched = fetcher.download(address, file, limit);
    if (!fetched)
        file.remove();
    return fetched;
}

/// Only the baseline must arrive. The reader then names any other file that is missing.
Checked<Done> downloadNamedFiles(Fetcher& fetcher, const QUrl& manifestAddress, const QString& folder)
{
    const Checked<QByteArray> text = readFile(folder + '/' + manifestName, manifestLimit);
    const Checked<Manifest> manifest = text ? parseManifest(*text, {}) : text.error();
    if (!manifest)
        return manifest.error();
    qint64 bytesLeft = zip::unpackedLimit;
    const auto fetch = [&](const QString& name) -> Checked<QUrl> {
        const std::optional<QString> inside = pathInside(name.trimmed());
        if (!inside || name.contains("://"))
            return Finding{FindingCode::PathOutside, name, Text::tr("this path leads outside the pet's folder.")};
        QUrl relative;
        relative.setPath("./" + *inside, QUrl::DecodedMode);
        const QString path = folder + '/' + *inside;
        Checked<QUrl> fetched =
            QFileInfo::exists(path)
                ? relative
                : downloadFile(fetcher, manifestAddress.resolved(relative), path,
                               [&](const QByteArray&) { return std::min(sheetLimits.bytes, bytesLeft); });
        bytesLeft -= QFileInfo(path).size();
        return fetched;
    };
    const QString named = manifest->pet.wardrobe.illustrated.sheet;
    Checked<QUrl> baseline = fetch(named.isEmpty() ? "spritesheet.webp" : named);
    if (!baseline && named.isEmpty() && baseline.error().code == FindingCode::LinkFailed)
        baseline = fetch("spritesheet.png");
    if (!baseline)
        return baseline.error();
    for (const QString& name : filesOf(manifest->pet.wardrobe)) {
        if (const Checked<QUrl> fetched = fetch(name); !fetched && fetched.error().code == FindingCode::Cancelled)
            return fetched.error();
    }
    return Done{};
}

/// The file that a link stands for. What else it says goes into the amendments.
Checked<QUrl> fileBehind(Fetcher& fetcher, const QUrl& link, Amendments& said)
{
    if (link.scheme() == "codex") {
        const QUrlQuery query(link.query(QUrl::FullyEncoded).replace('+', "%20"));
        const auto value = [&query](const char* key) { return query.queryItemValue(key, QUrl::FullyDecoded); };
        if (link.host() != "pets" || !link.path().startsWith("/install") || value("imageUrl").isEmpty())
            return Finding{FindingCode::LinkRefused, {}, Text::tr("This Codex link names no pet's picture.")};
        said.name = shortened(singleLine(value("name")), 80);
        said.description = shortened(value("description"), 1000);
        return QUrl(value("imageUrl"));
    }
    if (link.host().split('.').contains("petdex"))
        return Finding{FindingCode::LinkRefused, link.host(),
                       Text::tr("Petdex does not let other programs download its pets.")};
    if (const QString id = codexPetsIdIn(link); !id.isEmpty()) {
        said = {.creator = codexPetsCreator(fetcher, link),
                .url = link.resolved(QUrl("/#/pets/" + id)).toString(),
                .keepsCredit = true};
        return link.resolved(QUrl("/api/pets/" + id + "/download"));
    }
    return link;
}

} // namespace

Checked<Parcel> openLink(Fetcher& fetcher, const Source& link, const QString& scratch, const zip::Cancelled& cancelled)
{
    Source source = link;
    const Checked<QUrl> address = fileBehind(fetcher, QUrl(link.path.trimmed()), source.amendments);
    if (!address)
        return address.error();
    QDir().mkpath(scratch);
    const auto downloads = std::make_shared<QTemporaryDir>(scratch + "/petyard-link-XXXXXX");
    if (!downloads->isValid())
        return Finding{FindingCode::WriteFailed, {}, Text::tr("Cannot write to %1.").arg(scratch)};
    // A pet with no name of its own takes that of its file or its folder.
    const QString folder = downloads->filePath(safeFileName(address->path().section('/', -2, -2)));
    source.path = folder + '/' + safeFileName(address->fileName());
    const Checked<QUrl> fetched = downloadFile(fetcher, *address, source.path, limitOf);
    const Checked<QByteArray> start = fetched ? readFile(source.path, zip::packedLimit, kibibyte) : fetched.error();
    if (!start)
        return start.error();
    if (payloadOf(*start) == Payload::Page)
        return Finding{FindingCode::LinkFailed, address->host(),
                       Text::tr("that link is a web page, and not a pet's zip, pet.json or picture.")};
    if (payloadOf(*start) == Payload::Manifest) {
        QFile::rename(std::exchange(source.path, folder), folder + '/' + manifestName);
        if (const Checked<Done> whole = downloadNamedFiles(fetcher, *fetched, folder); !whole)
            return whole.error();
    }
    Checked<Parcel> parcel = Parcel::open(source, scratch, cancelled);
    if (parcel)
        parcel->scratchFolders.append(downloads);
    return parcel;
}

} // namespace petyard
