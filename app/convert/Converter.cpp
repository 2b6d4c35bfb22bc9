#include "convert/Converter.h"

#include "convert/Aseprite.h"
#include "convert/Grids.h"
#include "convert/Gutters.h"
#include "convert/PetWriter.h"
#include "convert/Pictures.h"
#include "convert/shimeji/Layout.h"
#include "core/Text.h"
#include "petfile/Search.h"

#include <QDir>

namespace petyard::convert {
namespace {

constexpr qsizetype mostPets = 256;
constexpr qsizetype mostFilesSearched = 20'000;
constexpr int largestPreview = 1600;

QStringList filesIn(const QStringList& folders)
{
    QStringList files;
    for (qsizetype next = 0; next < folders.size() && files.size() < mostFilesSearched; ++next) {
        for (const QFileInfo& file : QDir(folders[next]).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Name)) {
            if (hasPictureEnding(file.fileName()) || sameWords(file.suffix(), "json"))
                files.append(file.filePath());
        }
    }
    return files;
}

QStringList picturesAmong(QStringList files)
{
    files.removeIf(std::not_fn(hasPictureEnding));
    return files;
}

/// The first format that is found is all that is taken, since a pack has previews too.
Candidates findInFolder(const QString& root, const Cut& cut)
{
    QStringList files = filesIn(foldersToSearch(root));
    Candidates found = shimeji::findCharacters(root);
    found = found.isEmpty() ? findAsepriteExports(files, root) : found;
    files = picturesAmong(files);
    found = found.isEmpty() ? findPictureSets(files, root) : found;
    if (!found.isEmpty())
        return found;
    if (files.size() == 1 || areNumberedFrames(files))
        return {onePicture(files, cut)};
    for (const QString& path : std::as_const(files)) {
        if (QFileInfo(path).completeBaseName().endsWith("sheet", Qt::CaseInsensitive))
            found.append(onePicture({path}, cut));
    }
    return found;
}

/// Each of the files counts, as a part of a pet or as one by itself.
Candidates findAmong(QStringList files, const QString& folder, const Cut& cut)
{
    Candidates found;
    for (const QString& path : std::as_const(files)) {
        if (found = shimeji::charactersWith(path); !found.isEmpty())
            return found;
    }
    const bool isLonePicture = files.size() == 1 && hasPictureEnding(files.first());
    QStringList described = isLonePicture
                                ? QStringList{folder + '/' + QFileInfo(files.first()).completeBaseName() + ".json"}
                                : QStringList();
    found = findAsepriteExports(isLonePicture ? described : files, folder);
    if (isLonePicture && !found.isEmpty())
        return found;
    files.removeIf([](const QString& path) { return path.endsWith(".json", Qt::CaseInsensitive); });
    found += findPictureSets(files, folder);
    if (areNumberedFrames(files))
        return found << onePicture(files, cut);
    for (const QString& path : std::as_const(files))
        found.append(onePicture({path}, cut));
    return found;
}

void addPreview(Converted& pet, const QString& picture, const QString& path)
{
    const Checked<QImage> image = PictureReader::still(picture);
    if (!image)
        return;
    const bool isLarge = std::max(image->width(), image->height()) > largestPreview;
    if (writePng(path, isLarge ? image->scaled(largestPreview, largestPreview, Qt::KeepAspectRatio) : *image)) {
        pet.picture = path;
        pet.gridGuess = gridByGutters(*image);
    }
}

} // namespace

Candidates findPets(const ConversionOrder& order)
{
    const QFileInfo chosen(order.path);
    if (!order.chosen.isEmpty())
        return findAmong(order.chosen, order.path, order.cut);
    if (Candidates found = findOwnGrid(order.path, order.cut); !found.isEmpty())
        return found;
    return chosen.isDir() ? findInFolder(order.path, order.cut) : findAmong({order.path}, chosen.path(), order.cut);
}

void convert(const ConversionOrder& order, const std::function<void(const Converted&)>& deliver)
{
    const Candidates found = findPets(order);
    if (found.size() > mostPets && !order.isFirstEnough) {
        const QString message =
            Text::tr("it holds %1 pets to convert, over the limit of %2. Choose a folder inside it.");
        return deliver({.findings = {{FindingCode::ConversionFailed, QFileInfo(order.path).fileName(),
                                      message.arg(found.size()).arg(mostPets)}}});
    }
    int number = 0;
    for (const Candidate& candidate : found.mid(0, order.isFirstEnough ? 1 : -1)) {
        const QString folder = order.into + '/' + QString::number(++number);
        const Checked<Draft> draft = candidate.read();
        const Checked<Findings> warnings = draft ? writePet(*draft, folder) : draft.error();
        Converted pet{QDir(order.path).relativeFilePath(candidate.path), warnings ? folder : QString(),
                      warnings ? *warnings : Findings{warnings.error()}};
        const bool offersCut = order.isFirstEnough || (!warnings && warnings.error().code == FindingCode::SheetGrid);
        if (offersCut && !candidate.picture.isEmpty())
            addPreview(pet, candidate.picture, folder + ".png");
        deliver(pet);
    }
}

} // namespace petyard::convert
