#include "convert/Pictures.h"

#include "convert/ActionNames.h"
#include "convert/Grids.h"
#include "convert/Gutters.h"
#include "core/Text.h"

#include <QCollator>
#include <QDir>
#include <QRegularExpression>

namespace petyard::convert {
namespace {

constexpr int usualFrameMs = 125;
/// Twice what a friend of the usual size shows.
constexpr int largestSticker = 512;

/// What a file's name, and its folder's, say.
struct NamedFile {
    QString path;
    QString folder; ///< Of its pet.
    QStringList words;
    int ms = usualFrameMs;
};

/// One pet's files, by what the artist calls each clip.
using PictureSet = QMap<QString, QList<NamedFile>>;

bool isNumber(const QString& word)
{
    return std::ranges::all_of(word, [](QChar letter) { return letter.isDigit(); });
}

/// Where the longest action's name that ends last lies among the words, with any side. Of length 0 if there is none.
std::pair<qsizetype, qsizetype> actionIn(const QStringList& words)
{
    for (qsizetype end = words.size(); end > 0; --end) {
        for (qsizetype start = std::max<qsizetype>(end - 3, 0); start < end; ++start) {
            if (!clipCalled(words.mid(start, end - start).join('-')).isEmpty())
                return {start, end - start + (words.value(end) == "left" || words.value(end) == "right" ? 1 : 0)};
        }
    }
    return {0, 0};
}

NamedFile namedFile(const QString& path, const QString& root)
{
    static const QRegularExpression rate(R"([^a-z0-9]*(\d{1,2}) ?fps$)", QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    QString stem = file.completeBaseName();
    const int fps = rate.match(stem).captured(1).toInt();
    NamedFile named{path, file.path(), wordsIn(stem.remove(rate)), fps > 0 ? 1000 / fps : usualFrameMs};
    const bool isNumbered = !named.words.isEmpty() && isNumber(named.words.last());
    while (!named.words.isEmpty() && (isNumber(named.words.last()) || named.words.last() == "frame"))
        named.words.removeLast();
    // A clip may have a folder of its own.
    const QStringList folderWords = wordsIn(file.dir().dirName());
    const bool folderIsAction = !folderWords.isEmpty() && actionIn(folderWords).second == folderWords.size();
    if (named.folder != root &&
        (folderIsAction || (isNumbered && (named.words.isEmpty() || named.words == folderWords))))
        return {path, QFileInfo(named.folder).path(), folderWords, named.ms};
    return named;
}

bool isDecoration(const QStringList& words)
{
    static const QStringList names{"icon", "preview", "thumbnail", "thumb", "cover",       "screenshot",
                                   "logo", "banner",  "portrait",  "demo",  "spritesheet", "sheet"};
    return words.isEmpty() || std::ranges::any_of(words, [](const QString& word) { return names.contains(word); });
}

/// The sets of one folder, by colour: what is left of a name without its action.
QMap<QString, PictureSet> setsAmong(const QList<NamedFile>& files)
{
    QMap<QString, QSet<QString>> clipsOfColour;
    const auto split = [](const NamedFile& file) {
        const auto [start, length] = actionIn(file.words);
        QStringList rest = file.words;
        rest.remove(start, length);
        return std::pair(rest.join('-'), file.words.mid(start, length).join('-'));
    };
    for (const NamedFile& file : files) {
        if (const auto [colour, action] = split(file); !action.isEmpty())
            clipsOfColour[colour].insert(clipCalled(withoutSide(action)));
    }
    QStringList colours;
    for (const auto& [colour, drawn] : clipsOfColour.asKeyValueRange()) {
        const bool canStand = drawn.contains(clips::idle) || drawn.contains(clips::walk) || drawn.contains(clips::run);
        if (canStand && (drawn.size() > 1 || (clipsOfColour.size() == 1 && files.size() > 1)))
            colours.append(colour);
    }
    // Then they are colours that have nothing but their idle.
    if (colours.isEmpty() && files.size() > 1)
        colours = clipsOfColour.keys({clips::idle});
    std::ranges::sort(colours, std::greater(), &QString::size);
    QMap<QString, PictureSet> sets;
    for (const NamedFile& file : files) {
        const auto [colour, action] = split(file);
        const QString whole = file.words.join('-');
        const auto owner = std::ranges::find_if(colours, [&whole](const QString& each) {
            return each.isEmpty() || whole.startsWith(each + '-') || whole.endsWith('-' + each);
        });
        if (!action.isEmpty() && colours.contains(colour))
            sets[colour][action].append(file);
        else if (owner != colours.end() && !isDecoration(file.words))
            sets[*owner][owner->isEmpty() ? whole
                                          : (whole.startsWith(*owner + '-') ? whole.mid(owner->size() + 1)
                                                                            : whole.chopped(owner->size() + 1))]
                .append(file);
    }
    return sets;
}

QStringList inNumberOrder(QStringList paths)
{
    // In a fixed locale, since the C one does not count.
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(paths, order);
    return paths;
}

/// A still that is a row of frames gives those.
Checked<QList<Cel>> framesOrStrip(PictureReader& reader, const QString& path, bool mayBeStrip)
{
    Checked<QList<Cel>> cels = reader.frames(path);
    if (!cels || !mayBeStrip || cels->size() > 1 ||
        2 * cels->first().canvas.width() < 3 * cels->first().canvas.height())
        return cels;
    const Checked<QImage> strip = PictureReader::still(path);
    const int count = strip ? gridByGutters(*strip).width() : 1;
    return count > 1 ? celsOfRow(reader, withoutBackdrop(*strip), {count, 1}, 0, QFileInfo(path).fileName()) : cels;
}

Checked<Draft> readSet(const PictureSet& set)
{
    Draft draft;
    PictureReader reader;
    Findings faults;
    for (const auto& [action, files] : set.asKeyValueRange()) {
        QStringList paths;
        for (const NamedFile& file : files)
            paths.append(file.path);
        QList<DraftClip> animations;
        DraftClip stills{action, {}, Facing::Right};
        for (const QString& path : inNumberOrder(paths)) {
            Checked<QList<Cel>> cels = framesOrStrip(reader, path, paths.size() == 1);
            if (!cels) {
                faults.append(cels.error());
                continue;
            }
            for (Cel& cel : *cels)
                cel.ms = cel.ms > 0 ? cel.ms : files.first().ms;
            if (cels->size() > 1)
                animations.append({action, *cels, Facing::Right});
            else
                stills.cels += *cels;
        }
        draft.clips += animations.isEmpty() ? QList{stills} : animations;
    }
    draft.clips.removeIf([](const DraftClip& clip) { return clip.cels.isEmpty(); });
    if (draft.clips.isEmpty() && !faults.isEmpty())
        return faults.first();
    for (const Finding& fault : std::as_const(faults))
        draft.warnings.append(fault.asWarning());
    nameClips(draft.clips);
    draft.isOnePicture = draft.clips.size() == 1;
    return draft;
}

/// A file or folder that is only called for what it is takes its parent's name.
QString petNameAt(const QString& path)
{
    static const QStringList plain{"spritesheet", "sheet", "sprites", "sprite", "frames", "frame",      "gif", "gifs",
                                   "png",         "img",   "images",  "media",  "assets", "animations", "idle"};
    QFileInfo place(path);
    const auto nameOfPlace = [&place] { return place.isDir() ? place.fileName() : place.completeBaseName(); };
    while (plain.contains(nameOfPlace().toLower()) && place.path().size() > 1)
        place = QFileInfo(place.path());
    return nameOfPlace();
}

Checked<Draft> readOnePicture(const QStringList& files)
{
    const QFileInfo first(files.first());
    Draft draft{.clips = {{clips::idle}}, .isOnePicture = true};
    QList<Cel>& cels = draft.clips.first().cels;
    PictureReader reader;
    for (const QString& path : inNumberOrder(files)) {
        const Checked<QList<Cel>> frames = reader.frames(path, largestSticker);
        if (!frames)
            return frames.error();
        cels += *frames;
    }
    for (Cel& cel : cels)
        cel.ms = cel.ms > 0 ? cel.ms : usualFrameMs;
    const Checked<QImage> whole = cels.size() == 1 ? PictureReader::still(files.first()) : QImage();
    if (!whole || whole->isNull())
        return draft;
    const QSize grid = gridByGutters(*whole);
    if (grid.width() * grid.height() < 3 && !first.completeBaseName().contains("sheet", Qt::CaseInsensitive))
        return draft;
    return Finding{FindingCode::SheetGrid, first.fileName(),
                   Text::tr("the image is %1×%2 and looks like a sheet of frames, but its grid is not known.")
                       .arg(whole->width())
                       .arg(whole->height())};
}

} // namespace

Candidates findPictureSets(QStringList& files, const QString& root)
{
    QMap<QString, QList<NamedFile>> byFolder;
    for (const QString& path : std::as_const(files)) {
        const NamedFile file = namedFile(path, root);
        byFolder[file.folder].append(file);
    }
    Candidates found;
    QSet<QString> taken;
    for (const auto& [folder, named] : byFolder.asKeyValueRange()) {
        const QMap<QString, PictureSet> sets = setsAmong(named);
        for (const auto& [colour, set] : sets.asKeyValueRange()) {
            // Far down in a program's files, one picture called idle is no pet.
            if (set.size() < 2 && folder.count('/') > root.count('/') + 1)
                continue;
            QString name = petNameAt(folder);
            const QString shade = QString(colour).replace('-', ' ');
            if (!shade.isEmpty())
                name = shade.contains(name, Qt::CaseInsensitive) || (sets.size() == 1 && folder == root)
                           ? shade
                           : name + ' ' + shade;
            const QStringList credits = creditFilesFor(folder, root);
            found.append({colour.isEmpty() ? folder : folder + '/' + colour, [set = set, name, credits] {
                              Checked<Draft> draft = readSet(set);
                              if (draft) {
                                  draft->name = name.left(1).toUpper() + name.mid(1);
                                  draft->credits = credits;
                              }
                              return draft;
                          }});
            for (const QList<NamedFile>& clip : set) {
                for (const NamedFile& file : clip)
                    taken.insert(file.path);
            }
        }
    }
    files.removeIf([&taken](const QString& path) { return taken.contains(path); });
    return found;
}

Candidate onePicture(const QStringList& files, const Cut& cut)
{
    const QString path = files.size() == 1 ? files.first() : QFileInfo(files.first()).path();
    const auto read = [=] {
        Checked<Draft> draft = cut.count.isEmpty() ? readOnePicture(files) : readCut(files.first(), cut);
        if (draft)
            draft->name = petNameAt(path);
        return draft;
    };
    return {path, read, files.size() == 1 ? path : QString()};
}

bool areNumberedFrames(const QStringList& files)
{
    static const QRegularExpression number(R"(\d+\.png$)", QRegularExpression::CaseInsensitiveOption);
    return files.size() > 1 && std::ranges::all_of(files, [&files](const QString& path) {
               return path.contains(number) && QString(path).remove(number) == QString(files.first()).remove(number);
           });
}

} // namespace petyard::convert
