#include "playpets/PetFinder.h"

#include "petfile/Offers.h"
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace petyard::playpets {
namespace {

/// The built-ins of PlayPets that Petyard has too. PlayPets deletes the folders of those that it has retired.
const QStringList sharedBuiltins{"daisy", "clover",    "pip",   "aria",  "aria-full",
                                 "noah",  "noah-full", "tabby", "smoky", "mochi"};

QStringList foldersIn(const QString& parent)
{
    return QDir(parent).entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
}

QString withoutTrailingSlash(QString path)
{
    while (path.size() > 1 && (path.endsWith('/') || path.endsWith('\\')))
        path.chop(1);
    return path;
}

/// In the manner of the system that `parent` comes from.
QString below(const QString& parent, QString relative)
{
    return parent.startsWith('/') ? parent + '/' + relative : parent + '\\' + relative.replace('/', '\\');
}

/// What follows `parent` in `path`, with forward slashes; empty if it is not inside.
QString inside(const QString& parent, const QString& path)
{
    const QString prefix = below(parent, {});
    return !parent.isEmpty() && path.startsWith(prefix) ? path.mid(prefix.size()).replace('\\', '/') : QString();
}

/// The home folder of a save that lies in its usual place; empty for any other.
QString homeOf(const QString& saveFolder)
{
    static const QRegularExpression usualPlace(
        R"(^(.+)(/\.local/share/|/Library/Application Support/|\\AppData\\Roaming\\)app\.playpets$)");
    return usualPlace.match(saveFolder).captured(1);
}

/// On Windows a canonical path begins with `\\?\`, which nobody types.
QStringList assetIdsOf(const QString& path)
{
    return {assetIdOf(path), assetIdOf(R"(\\?\)" + path), assetIdOf(QFileInfo(path).canonicalFilePath())};
}

} // namespace

QString assetIdOf(const QString& folder)
{
    return QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex().left(24);
}

PetFinder::PetFinder(const Save& save, const QString& originalFolder)
    : m_folder(save.folder),
      m_builtinFolders(sharedBuiltins + QStringList{"miso"} + foldersIn(save.folder + "/builtin")), m_roots{save.folder}
{
    for (const SavedFriend& saved : save.friends)
        m_wanted.insert(saved.assetId);
    if (!originalFolder.trimmed().isEmpty())
        m_roots.append(withoutTrailingSlash(originalFolder.trimmed()));
    guessRoots(save);

    for (const QString& root : std::as_const(m_roots)) {
        for (const QString& name : std::as_const(m_builtinFolders)) {
            offer(below(root, "builtin/" + name),
                  sharedBuiltins.contains(name) ? Origin{name, {}} : Origin{{}, m_folder + "/builtin/" + name});
        }
    }
    for (const QString& entry : save.imports) {
        const QString path = withoutTrailingSlash(entry);
        const QStringList ids = assetIdsOf(path);
        const auto used = std::ranges::find_if(ids, [this](const QString& id) { return m_wanted.contains(id); });
        m_imported.append(used != ids.end() ? *used : ids.first());
        m_wanted.insert(m_imported.last());
        offer(path, {{}, whereNow(path)});
    }

    const QString codex = codexPetsFolder();
    offerFolders(codex, codex);
    for (const QString& root : std::as_const(m_roots)) {
        offerFolders(below(root, "pets"), m_folder + "/pets");
        if (const QString home = homeOf(root); !home.isEmpty()) {
            const QString codexThen = below(home, ".codex/pets");
            offerFolders(codexThen, whereNow(codexThen));
            offerFolders(codexThen, codex);
        }
    }
}

std::optional<Origin> PetFinder::find(const QString& assetId) const
{
    const auto found = m_origins.constFind(assetId);
    return found == m_origins.cend() ? std::nullopt : std::optional(*found);
}

void PetFinder::guessRoots(const Save& save)
{
    static const QRegularExpression underPets(R"(^(.+)[/\\]pets[/\\]([^/\\]+)$)");
    QSet<QString> imported;
    for (const QString& entry : save.imports)
        imported.insert(assetIdOf(withoutTrailingSlash(entry)));

    // People keep pets in folders of their own called "pets" too, so a guess needs evidence.
    for (const QString& entry : save.imports) {
        const QRegularExpressionMatch match = underPets.match(withoutTrailingSlash(entry));
        const QString root = match.captured(1);
        if (root.isEmpty() || m_roots.contains(root))
            continue;
        const bool hasBuiltinFriend = std::ranges::any_of(m_builtinFolders, [&](const QString& name) {
            const QString id = assetIdOf(below(root, "builtin/" + name));
            return m_wanted.contains(id) && !imported.contains(id);
        });
        const bool cameAlong = QFileInfo(m_folder + "/pets/" + match.captured(2)).isDir() &&
                               (root.endsWith("app.playpets") || !QFileInfo::exists(entry));
        if (hasBuiltinFriend || cameAlong)
            m_roots.append(root);
    }
}

QString PetFinder::whereNow(const QString& path) const
{
    QStringList places;
    for (const QString& root : m_roots) {
        if (const QString relative = inside(root, path); !relative.isEmpty())
            places.append(m_folder + '/' + relative);
    }
    places.append(path);
    // A whole home folder may have moved with the save.
    for (const QString& root : m_roots) {
        const QString relative = inside(homeOf(root), path);
        for (const QString& home : {homeOf(m_folder), QDir::homePath()}) {
            if (!relative.isEmpty() && !home.isEmpty())
                places.append(home + '/' + relative);
        }
    }
    const auto found = std::ranges::find_if(
        places, [](const QString& place) { return QDir::isAbsolutePath(place) && QFileInfo(place).isDir(); });
    return found != places.end() ? *found : path;
}

void PetFinder::offer(const QString& pathThen, const Origin& origin)
{
    for (const QString& id : assetIdsOf(pathThen)) {
        if (m_wanted.contains(id) && !m_origins.contains(id))
            m_origins.insert(id, origin);
    }
}

void PetFinder::offerFolders(const QString& parentThen, const QString& parentNow)
{
    for (const QString& name : foldersIn(parentNow))
        offer(below(parentThen, name), {{}, parentNow + '/' + name});
}

} // namespace petyard::playpets
