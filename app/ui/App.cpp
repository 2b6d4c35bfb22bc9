#include "ui/App.h"

#include "core/Text.h"
#include "home/pets/PetCommands.h"
#include "home/playpets/PlayPetsMove.h"
#include "home/screen/ToyCommands.h"
#include "home/upkeep/UpkeepCommands.h"
#include "petfile/Files.h"

namespace petyard {

App::App(Home& home, Stage& stage, LookCache& looks, Pastimes& pastimes, DayKeeper& day, RunningApp& runningApp)
    : m_home(home), m_stage(stage), m_looks(looks), m_runningApp(runningApp), m_settings(home), m_friends(home),
      m_cast(stage), m_thumbnails(home.folders().thumbnails(), m_thumbnailer), m_outdoors(home, stage),
      m_garden(context(), stage, pastimes), m_gifts(context(), pastimes.gifts()), m_pastimes(pastimes, stage),
      m_chats(context(), stage), m_day(context(), day)
{
    connect(&m_gifts, &Gifts::told, this, &App::found);
    connect(&m_pastimes, &PastimesView::told, this, &App::found);
    const auto refused = std::bind_front(&App::problem, this, tr("That did not work"));
    connect(&m_settings, &Preferences::refused, this, refused);
    connect(&m_day, &WorkingDay::refused, this, refused);
    connect(&m_garden, &Garden::refused, this, refused);
    connect(&m_gifts, &Gifts::refused, this, refused);
    connect(&home, &Home::friendsChanged, this, &App::announceLevels);
    announceLevels();
    connect(&home, &Home::settingsChanged, this, &App::settingsChanged);
    connect(&home, &Home::looksChanged, this, &App::settingsChanged);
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

void App::bringToy(const QString& friendId, const QString& kind)
{
    begin(BringToy{fromName<ToyKind>(kind).value_or(ToyKind::Ball), friendId}, this,
          std::bind_front(&App::tellRefusal, this));
}

void App::feed(const QString& friendId, const QString& snack)
{
    begin(Feed{friendId, fromName<Snack>(snack).value_or(Snack::Biscuit)}, this,
          std::bind_front(&App::tellRefusal, this));
}

void App::putToysAway()
{
    attempt(PutToysAway{});
}

void App::tellRefusal(const Result<Showing>& answer)
{
    if (!answer)
        emit problem(tr("That did not work"), answer.error().message);
}

void App::act(const QString& friendId, const QString& action)
{
    begin(Act{friendId, action}, this, [this](const Result<Act::Answer>& answer) {
        if (!answer)
            emit problem(tr("That did not work"), answer.error().message);
    });
}

void App::invite(const QString& petId)
{
    if (const Result<Friend> pal = ask(InviteFriend{petId}))
        emit invited(pal->id);
}

bool App::setOutside(const QString& friendId, bool outside)
{
    return change(friendId, {.place = outside ? Place::Desktop : Place::Yard});
}

bool App::setProvider(const QString& friendId, const QString& name)
{
    return change(friendId, {.provider = name});
}

void App::preview(const QString& path)
{
    attempt(PreviewPet{path});
}

void App::removePet(const QString& petId)
{
    attempt(RemovePet{petId});
}

void App::callBack(const QString& friendId)
{
    if (setOutside(friendId, false) && !m_stage.hasAnyone(Place::Desktop))
        attempt(OpenWindow{});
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
    if (const Actor* actor = m_stage.actor(friendId); actor != nullptr && actor->place() == Place::Desktop)
        emit chatWantedBeside(friendId);
    else if (attempt(OpenWindow{m_runningApp.mode() == Mode::Yard ? Mode::Yard : Mode::Mini}))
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
    if (attempt(OpenWindow{Mode::Yard}))
        emit editRequested(friendId);
}

void App::importUrls(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls)
        paths.append(url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded));
    importPaths(paths);
}

void App::importPaths(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    begin(ImportPets{paths}, this, [this](const Result<QList<Imported>>& results) {
        if (!results)
            return emit problem(tr("That did not work"), results.error().message);
        tell(ImportNews::of(*results));
    });
}

void App::tell(const ImportNews& told)
{
    if (!told.lastId.isEmpty())
        emit imported(told.lastId);
    told.isProblem ? emit problem(told.title, told.details) : emit news(told.title, told.details);
    emit nextStepOffered(told.sheetToCut.isEmpty() ? told.lastId : QString(), told.sheetToCut);
}

void App::startPet(const QString& path, bool withActions)
{
    if (!attempt(NewPet{path, withActions}) || !attempt(PreviewPet{path}))
        return;
    if (withActions)
        emit news(tr("Draw over spritesheet.png and actions.png"),
                  tr("Each save shows here. guide.png and actions-guide.png are layers to draw on top of."));
    else
        emit news(tr("Draw over spritesheet.png"), tr("Each save shows here. guide.png is a layer to draw on top of."));
}

void App::exportPet(const QString& pet, const QString& stem, const QString& edition)
{
    exportSource({pet}, stem, edition);
}

void App::exportSource(const Source& source, const QString& stem, const QString& edition)
{
    const Edition lesser = edition == "portable" ? Edition::Portable : Edition::Full;
    const QString path = freePath(stem, edition == "animation" ? ".webp" : ".zip");
    write(ExportPet{{source.path, path, edition == "v1" ? Edition::V1 : lesser, false, source.amendments, source.cut}},
          path);
}

void App::backUp(const QString& stem)
{
    const QString path = freePath(stem, ".petyard");
    write(BackUp{path}, path);
}

QString App::freePath(QString stem, const QString& ending)
{
    stem.chop(stem.endsWith(ending, Qt::CaseInsensitive) ? ending.size() : 0);
    return freeName(stem, ending);
}

void App::restore(const QString& path)
{
    begin(RestoreBackup{path}, this, [this](const Result<Restored>& restored) {
        if (!restored)
            emit problem(tr("That did not work"), restored.error().message);
        else if (!restored->warning.isEmpty())
            emit problem(tr("The backup is restored"), restored->warning);
        else
            emit news(tr("The backup is restored"), tr("What was here before is in %1.").arg(restored->replaced));
    });
}

} // namespace petyard
