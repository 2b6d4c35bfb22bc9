#include "export/Export.h"

#include "core/Text.h"
#include "export/AnimatedPreview.h"
#include "petfile/Check.h"
#include "petfile/Writing.h"

#include <QDir>

namespace petyard {
namespace {

Status writeBytes(const QString& path, const Result<QByteArray>& bytes)
{
    if (!bytes)
        return bytes.error();
    const Checked<Done> written = writeFile(path, *bytes);
    return written ? Status(Done{}) : Error{written.error().text()};
}

Result<QByteArray> zipOf(const Package& package)
{
    QMap<QString, QByteArray> inFolder;
    for (const auto& [name, bytes] : package.files.asKeyValueRange())
        inFolder[package.slug + '/' + name] = bytes;
    return zip::pack(inFolder);
}

Status checkDestination(const ExportRequest& request, const QString& ending)
{
    const QFileInfo destination(request.destination);
    if (QStringList{"gif", "png", "apng", "mp4", "webm"}.contains(ending))
        return Error{Text::tr("An animated preview is a WebP file. Give it a name that ends in .webp.")};
    if ((ending == "zip" || ending == "webp") && destination.exists() && !(request.replaces && destination.isFile()))
        return Error{Text::tr("%1 is there already. Choose another name, or add --replace.").arg(request.destination)};
    return Done{};
}

} // namespace

Status exportPet(const ExportRequest& request)
{
    const QString ending = QFileInfo(request.destination).suffix().toLower();
    if (Status usable = checkDestination(request, ending); !usable)
        return usable;
    const Checked<Parcel> parcel =
        Parcel::open({request.source, {}, request.amendments, request.cut}, QDir::tempPath());
    if (!parcel)
        return Error{parcel.error().text()};
    if (parcel->items.size() > 1)
        return Error{Text::tr("%1 holds several pets. Choose one of them.").arg(request.source)};
    const PetFolder& source = parcel->items.first().found;
    const Findings findings = source.pet ? checkPixels(*source.pet).findings : source.findings;
    if (const Finding* error = firstError(findings); error != nullptr || !source.pet)
        return Error{error != nullptr ? error->text() : QString()};
    // A sheet and a preview have the same ending, and a file dialog offers both.
    for (const QString& own :
         filesOf(source.pet->wardrobe) + (ending == "webp" ? QStringList{request.source} : QStringList())) {
        if (QFileInfo(own) == QFileInfo(request.destination))
            return Error{Text::tr("%1 is one of the pet's own files. Choose another name.").arg(request.destination)};
    }
    if (ending == "webp")
        return writeBytes(request.destination, animatedPreviewOf(*source.pet));

    const Result<Package> package = packageOf(source, request.edition);
    if (!package)
        return package.error();
    return ending == "zip" ? writeBytes(request.destination, zipOf(*package))
                           : writeFolder(request.destination, package->files);
}

Status writeFolder(const QString& folder, const QMap<QString, QByteArray>& files)
{
    const QFileInfo destination(folder);
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    const bool existed = destination.exists();
    if (existed && !(destination.isDir() && QDir(folder).isEmpty(everything)))
        return Error{Text::tr("%1 is there already. Choose a new or an empty folder.").arg(folder)};
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        if (Status written = writeBytes(folder + '/' + name, bytes); !written) {
            QDir(folder).removeRecursively();
            if (existed)
                QDir().mkdir(folder);
            return written;
        }
    }
    return Done{};
}

} // namespace petyard
