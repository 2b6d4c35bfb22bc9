#include "ui/App.h"

#include "core/Text.h"
#include "home/PlayPetsMove.h"
#include "home/Reports.h"
#include "ui/ImportNews.h"

#include <QFileInfo>

namespace petyard {

App::App(Home& home, Stage& stage, Pastimes& pastimes, LawnGifts& gifts, RunningApp& runningApp)
    : m_home(home), m_stage(stage), m_runningApp(runningApp), m_friends(home), m_cast(stage),
      m_thumbnails(home.folders().thumbnails(), m_thumbnailer), m_outdoors(home, stage),
      m_garden(home, stage, pastimes), m_gifts(home, gifts), m_pastimes(pastimes, stage), m_chats(home, stage)
{
    connect(&m_gifts, &Gifts::told, this, &App::found);
    connect(&m_pastimes, &PastimesView::told, this, &App::found);
    connect(&home, &Home::friendsChanged, this, &App::announceLevels);
    announceLevels();
    connect(&home, &Home::settingsChanged, this, &App::settingsChanged);
    connect(&home, &Home::looksChanged, this, &App::settingsChanged);
}

QVariant App::settings() const
{
    return reportSettings(m_home).toVariantMap();
}

void App::setDesktopLimits(const QStringList& limits, bool hasDesktop)
{
    m_hasDesktop = hasDesktop;
    m_desktopLimits = limits.join('\n');
    emit desktopChanged();
}

bool App::offersPlayPets() const
{
    return m_home.settings().offerPlayPets() && QFileInfo::exists(playpets::usualFolder() + "/state.json") &&
           !hasMovedFromPlayPets(m_home);
}

Reply App::answer(const QString& verb, const QStringList& arguments, const QJsonObject& options)
{
    const auto answered = std::make_shared<Reply>();
    start({verb, arguments, options}, [answered](const Reply& reply) { *answered = reply; });
    return *answered;
}

bool App::run(const QString& verb, const QStringList& arguments)
{
    const Reply reply = answer(verb, arguments);
    if (reply.code != Reply::Success)
        emit problem(tr("That did not work"), reply.error);
    else if (verb == "invite")
        emit invited(reply.value["id"].toString());
    return reply.code == Reply::Success;
}

void App::callBack(const QString& friendId)
{
    if (run("set", {friendId, "place=yard"}) && !m_stage.hasAnyone(Place::Desktop))
        run("open");
}

void App::announceLevels()
{
    for (const Friend& pal : m_home.friends()) {
        const int level = closenessLevel(pal.closeness);
        if (const int before = std::exchange(m_levels[pal.id], level); before > 0 && level > before)
            emit news(tr("You and %1 have grown closer").arg(pal.name), newsOfLevel(level, pal.name));
    }
}

void App::chat(const QString& friendId)
{
    if (run("open", {m_runningApp.mode() == Mode::Yard ? "yard" : "mini"}))
        emit chatRequested(friendId);
}

QStringList App::presentIds() const
{
    QStringList ids;
    for (const Friend& pal : m_home.friends()) {
        if (!pal.dismissed)
            ids.append(pal.id);
    }
    return ids;
}

QString App::presentOrFirst(const QString& friendId) const
{
    const QStringList ids = presentIds();
    return ids.contains(friendId) ? friendId : ids.value(0);
}

QString App::presentAfter(const QString& friendId) const
{
    const QStringList ids = presentIds();
    return ids.value(ids.indexOf(friendId) + 1, ids.value(0));
}

void App::edit(const QString& friendId)
{
    if (run("open", {"yard"}))
        emit editRequested(friendId);
}

void App::importUrls(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls) {
        if (!url.isLocalFile())
            return emit problem(tr("That is a link, not a file"), tr("Download the pet first, then import it."));
        paths.append(url.toLocalFile());
    }
    importPaths(paths);
}

void App::importPaths(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    start({"import", paths, {}}, [self = QPointer(this)](const Reply& reply) {
        if (!self)
            return;
        const ImportNews told = ImportNews::of(reply.value.toArray());
        if (!told.lastId.isEmpty())
            emit self->imported(told.lastId);
        told.isProblem ? emit self->problem(told.title, told.details) : emit self->news(told.title, told.details);
    });
}

void App::startPet(const QString& path)
{
    if (run("new", {path}) && run("preview", {path}))
        emit news(tr("Draw over spritesheet.png"), tr("Each save shows here. guide.png is a layer to draw on top of."));
}

void App::exportPet(const QString& pet, const QString& stem, const QString& edition)
{
    const QJsonObject options{{"portable", edition == "portable"}, {"v1", edition == "v1"}};
    write({"export", {pet}, options}, stem, edition == "animation" ? ".webp" : ".zip");
}

void App::write(Request request, QString stem, const QString& ending)
{
    stem.chop(stem.endsWith(ending, Qt::CaseInsensitive) ? ending.size() : 0);
    const QFileInfo file(freeName(stem, ending));
    request.arguments.append(file.filePath());
    start(request, [self = QPointer(this), file](const Reply& reply) {
        if (self && reply.code == Reply::Success)
            emit self->news(tr("%1 is written").arg(file.fileName()), tr("It is in %1.").arg(file.path()));
        else if (self)
            emit self->problem(tr("That could not be saved"), reply.error);
    });
}

void App::restore(const QString& path)
{
    start({"restore", {path}, {}}, [self = QPointer(this)](const Reply& reply) {
        if (self && !reply.warning.isEmpty())
            emit self->problem(tr("The backup is restored"), reply.warning);
        else if (self && reply.code == Reply::Success)
            emit self->news(tr("The backup is restored"),
                            tr("What was here before is in %1.").arg(reply.value["replaced"].toString()));
        else if (self)
            emit self->problem(tr("That did not work"), reply.error);
    });
}

} // namespace petyard
