#include "convert/shimeji/Layout.h"

#include "convert/shimeji/Mascot.h"
#include "convert/shimeji/Xml.h"
#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/Search.h"

#include <QDir>
#include <QRegularExpression>

namespace petyard::convert::shimeji {
namespace {

/// The program's folder, `img` and the character's come on top of any wrappers.
constexpr int deepestCharacter = deepestPet + 2;

bool isFramesFolder(const QString& folder)
{
    return QStringList{"img", "image"}.contains(QFileInfo(folder).fileName().toLower());
}

/// In any letter case. Empty if there is none.
QString folderIn(const QString& parent, const QString& name)
{
    for (const QString& each : parent.isEmpty()
                                   ? QStringList()
                                   : QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (sameWords(each, name))
            return parent + '/' + each;
    }
    return {};
}

QString firstFileIn(const QStringList& folders, const QStringList& names)
{
    for (const QString& folder : folders) {
        for (const QString& name : names) {
            if (const Checked<QString> path = findInside(folder, name))
                return *path;
        }
    }
    return {};
}

QStringList numberedFramesIn(const QString& folder)
{
    return QDir(folder).entryList({"shime[0-9].png", "shime[0-9][0-9].png"}, QDir::Files);
}

class CharacterSearch {
public:
    explicit CharacterSearch(const QString& root) : m_root(root) {}

    /// Empty unless the folder holds a character's frames.
    std::optional<Character> at(const QString& frames)
    {
        const QFileInfo folder(frames);
        const bool isFlat = isFramesFolder(frames);
        const bool isNamed = !isFlat && isFramesFolder(folder.path());
        if (isNamed && sameWords(folder.fileName(), "unused"))
            return std::nullopt;
        const QString program = isFlat ? folder.path() : (isNamed ? QFileInfo(folder.path()).path() : QString());
        const auto placesOf = [&](const QString& kind) {
            const QString shared = folderIn(program, kind);
            QStringList places{folderIn(frames, kind), isNamed ? folderIn(shared, folder.fileName()) : QString(),
                               shared, isFlat ? program : frames};
            places.removeAll(QString());
            return places;
        };
        const QStringList conf = placesOf("conf");
        Character character{.frames = frames, .actions = actionsIn(conf)};
        if (!holdsFrames(character, isFlat))
            return std::nullopt;
        character.name = QFileInfo(isFlat ? program : frames).fileName().remove(QRegularExpression(R"(\.mascot$)"));
        character.behaviours =
            firstFileIn(conf, {"behaviors.xml", "behavior.xml", "behaviours.xml", "行動.xml", "two.xml", "2.xml"});
        character.info = firstFileIn(conf, {"info.xml"});
        character.soundFolders = placesOf("sound");
        character.credits =
            creditFilesFor(frames, program.size() < m_root.size() && !program.isEmpty() ? program : m_root);
        return character;
    }

private:
    QString actionsIn(const QStringList& folders)
    {
        for (const QString& folder : folders) {
            if (QString path = firstFileIn({folder}, {"actions.xml", "動作.xml", "action.xml", "one.xml", "1.xml"});
                !path.isEmpty())
                return path;
            // An unpacker that does not know Shift-JIS has garbled its name.
            for (const QFileInfo& file :
                 QDir(folder).entryInfoList({"*.xml"}, QDir::Files | QDir::NoSymLinks, QDir::Name)) {
                if (file.fileName().front().unicode() > 127 &&
                    !imagesNamedIn(file.filePath()).value_or(QStringList()).isEmpty())
                    return file.filePath();
            }
        }
        return {};
    }

    /// Empty if the file does not parse.
    std::optional<QStringList> imagesNamedIn(const QString& actions)
    {
        if (!m_named.contains(actions)) {
            const Checked<Element> mascot = readXml(actions);
            QStringList images;
            for (const Element* pose : mascot ? mascot->allBelow("Pose") : QList<const Element*>())
                images.append(imageName((*pose)["Image"]));
            images.removeDuplicates();
            m_named[actions] = mascot ? std::optional(images.mid(0, 500)) : std::nullopt;
        }
        return m_named[actions];
    }

    bool holdsFrames(const Character& character, bool isFlat)
    {
        const QDir folder(character.frames);
        // Beside the characters' folders, a lone picture is a thumbnail or an icon.
        const qsizetype fewest = isFlat && !folder.isEmpty(QDir::Dirs | QDir::NoDotAndDotDot) ? 2 : 1;
        if (character.actions.isEmpty())
            return numberedFramesIn(character.frames).size() >= 2;
        const std::optional<QStringList> images = imagesNamedIn(character.actions);
        // Reading it then says what is wrong with the file.
        if (!images || images->isEmpty())
            return !numberedFramesIn(character.frames).isEmpty() ||
                   (!images && folder.entryList({"*.png"}, QDir::Files).size() > 2);
        return std::ranges::count_if(*images, [&](const QString& image) {
                   return bool(findInside(character.frames, image));
               }) >= std::min(fewest, images->size());
    }

    QString m_root;
    QHash<QString, std::optional<QStringList>> m_named;
};

} // namespace

Candidates findCharacters(const QString& root)
{
    CharacterSearch search(root);
    Candidates found;
    QStringList taken;
    for (const QString& folder : foldersToSearch(root, deepestCharacter)) {
        const bool isNested =
            std::ranges::any_of(taken, [&folder](const QString& other) { return folder.startsWith(other + '/'); });
        const bool isUnused = folder.mid(root.size()).contains("/img/unused/", Qt::CaseInsensitive);
        if (const std::optional<Character> character = isNested || isUnused ? std::nullopt : search.at(folder)) {
            taken.append(folder);
            found.append({folder, [character = *character] { return readCharacter(character); }});
        }
    }
    return found;
}

Candidates charactersWith(const QString& file)
{
    const QFileInfo chosen(file);
    if (sameWords(chosen.suffix(), "xml")) {
        QString folder = chosen.path();
        for (int level = 0; level < 2; ++level) {
            if (const QString above = QFileInfo(folder).path();
                sameWords(QFileInfo(folder).fileName(), "conf") || sameWords(QFileInfo(above).fileName(), "conf"))
                folder = above;
        }
        return findCharacters(folder);
    }
    return numberedFramesIn(chosen.path()).contains(chosen.fileName()) ? findCharacters(chosen.path()) : Candidates();
}

} // namespace petyard::convert::shimeji
