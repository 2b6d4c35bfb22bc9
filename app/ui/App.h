#pragma once

#include "home/farm/SavedFarm.h"
#include "home/friends/FriendCommands.h"
#include "home/screen/ScreenCommands.h"
#include "sprites/LookCache.h"
#include "sprites/Thumbnails.h"
#include "ui/CastModel.h"
#include "ui/FriendsModel.h"
#include "ui/ImportNews.h"
#include "ui/Preferences.h"
#include "ui/agents/WorkingDay.h"
#include "ui/chat/Chats.h"
#include "ui/yard/Garden.h"
#include "ui/yard/Gifts.h"
#include "ui/yard/Outdoors.h"
#include "ui/yard/PastimesView.h"
#include "ui/yard/YardToys.h"

#include <QFileInfo>
#include <QUrl>

namespace petyard {

/// What QML sees of Petyard. Its actions are the same typed requests that the command line gives.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each window is given it")
    Q_PROPERTY(petyard::FriendsModel* friends READ friends CONSTANT)
    Q_PROPERTY(petyard::CastModel* cast READ cast CONSTANT)
    Q_PROPERTY(petyard::Outdoors* outdoors READ outdoors CONSTANT)
    Q_PROPERTY(petyard::Garden* garden READ garden CONSTANT)
    Q_PROPERTY(petyard::Gifts* gifts READ gifts CONSTANT)
    Q_PROPERTY(petyard::PastimesView* pastimes READ pastimes CONSTANT)
    Q_PROPERTY(petyard::YardToys* toys READ toys CONSTANT)
    Q_PROPERTY(petyard::Preferences* settings READ settings CONSTANT)
    Q_PROPERTY(petyard::WorkingDay* day READ day CONSTANT)
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(bool hasDesktop MEMBER m_hasDesktop NOTIFY desktopChanged)
    /// What friends cannot do on this desktop, a line each.
    Q_PROPERTY(QString desktopLimits READ desktopLimits NOTIFY desktopChanged)

public:
    App(Home& home, Stage& stage, LookCache& looks, Pastimes& pastimes, DayKeeper& day, RunningApp& runningApp);

    Context context() const { return {&m_home, &m_runningApp}; }
    const Home& home() const { return m_home; }
    Stage& stage() const { return m_stage; }
    LookCache& looks() const { return m_looks; }
    Imports& imports() { return m_home.imports(); }
    Thumbnails& thumbnails() { return m_thumbnails; }
    Result<SavedFarm> openFarm() { return SavedFarm::open(m_home); }
    Chats& chats() { return m_chats; }
    Worker& painter() { return m_painter; }

    FriendsModel* friends() { return &m_friends; }
    CastModel* cast() { return &m_cast; }
    Outdoors* outdoors() { return &m_outdoors; }
    Garden* garden() { return &m_garden; }
    Gifts* gifts() { return &m_gifts; }
    PastimesView* pastimes() { return &m_pastimes; }
    YardToys* toys() { return &m_toys; }
    Preferences* settings() { return &m_settings; }
    WorkingDay* day() { return &m_day; }
    static QString version() { return PETYARD_VERSION; }
    QString desktopLimits() const { return m_desktopLimits; }
    void setDesktopLimits(const QStringList& limits, bool hasDesktop = true);

    /// Whether a PlayPets save is waiting that the user has neither brought over nor declined.
    Q_INVOKABLE bool offersPlayPets() const;

    /// Runs a request that answers at once. A refusal also becomes a `problem`.
    template <typename Typed>
    auto ask(const Typed& request)
    {
        auto answer = perform(context(), request);
        if (!answer)
            emit problem(tr("That did not work"), answer.error().message);
        return answer;
    }

    /// The same, for whoever needs only to know whether it was carried out.
    template <typename Typed>
    bool attempt(const Typed& request)
    {
        return static_cast<bool>(ask(request));
    }

    /// Runs a request that may answer later. `then` hears of a refusal too, unless `owner` is gone by then.
    template <typename Typed, typename Callback>
    void begin(const Typed& request, QObject* owner, Callback then)
    {
        perform(context(), request, [guard = QPointer(owner), then](const auto& answer) {
            if (guard)
                then(answer);
        });
    }

    /// Runs a request that writes that file, and says how it went.
    template <typename Typed>
    void write(const Typed& request, const QString& path)
    {
        begin(request, this, [this, file = QFileInfo(path)](const auto& written) {
            written ? emit news(tr("%1 is written").arg(file.fileName()), tr("It is in %1.").arg(file.path()))
                    : emit problem(tr("That could not be saved"), written.error().message);
        });
    }

    /// `stem` with that ending, and a number if the name is taken.
    static QString freePath(QString stem, const QString& ending);

    /// Runs a request in words, from the socket or the program's arguments. `reply` may be called later.
    void start(const Request& request, ReplyHandler reply)
    {
        execute({&m_home, &m_runningApp, request, std::move(reply)});
    }

    Q_INVOKABLE void openYard() { attempt(OpenWindow{Mode::Yard}); }
    Q_INVOKABLE void openMini() { attempt(OpenWindow{Mode::Mini}); }
    Q_INVOKABLE void quit() { attempt(QuitApp{}); }
    Q_INVOKABLE void recall() { attempt(RecallFriends{}); }

    Q_INVOKABLE void invite(const QString& petId);
    Q_INVOKABLE void dismiss(const QString& friendId) { attempt(DismissFriend{friendId}); }
    Q_INVOKABLE void welcomeBack(const QString& friendId) { attempt(DismissFriend{friendId, false}); }
    Q_INVOKABLE void forget(const QString& friendId) { attempt(ForgetFriend{friendId}); }
    bool change(const QString& friendId, const FriendChanges& changes)
    {
        return attempt(EditFriend{friendId, changes});
    }
    Q_INVOKABLE bool setOutside(const QString& friendId, bool outside);
    Q_INVOKABLE bool setLook(const QString& friendId, const QString& petId) { return change(friendId, {.pet = petId}); }
    /// With no name, scripted lines.
    Q_INVOKABLE bool setProvider(const QString& friendId, const QString& name);

    /// Opens the workbench on a pet's folder or file.
    Q_INVOKABLE void preview(const QString& path);
    Q_INVOKABLE void removePet(const QString& petId);
    Q_INVOKABLE void importUrls(const QList<QUrl>& urls);
    /// Paths or links.
    Q_INVOKABLE void importPaths(const QStringList& paths);
    void tell(const ImportNews& told);
    /// Writes a starter folder, and opens the workbench on it.
    Q_INVOKABLE void startPet(const QString& path, bool withActions);
    /// `edition` is full, portable, v1 or animation.
    Q_INVOKABLE void exportPet(const QString& pet, const QString& stem, const QString& edition);
    void exportSource(const Source& source, const QString& stem, const QString& edition);
    Q_INVOKABLE void backUp(const QString& stem);
    Q_INVOKABLE void restore(const QString& path);
    /// From the desktop to the yard, which opens if nobody would be left in sight.
    Q_INVOKABLE void callBack(const QString& friendId);
    Q_INVOKABLE void pat(const QString& friendId) { m_stage.pat(friendId); }
    Q_INVOKABLE void knock() { m_stage.knock(); }
    Q_INVOKABLE void dismissBubble(const QString& friendId) { m_stage.dismissBubble(friendId); }
    Q_INVOKABLE void act(const QString& friendId, const QString& action);
    /// `kind` and `snack` are the commands' words.
    Q_INVOKABLE void bringToy(const QString& friendId, const QString& kind);
    Q_INVOKABLE void feed(const QString& friendId, const QString& snack);
    Q_INVOKABLE void putToysAway();
    /// Opens the friend's conversation: beside it on the desktop, and otherwise in the window that it is in.
    void chat(const QString& friendId);
    /// That friend if they are here, and otherwise the first who is. Empty if nobody is.
    Q_INVOKABLE QString presentOrFirst(const QString& friendId) const;
    /// The next friend who is here, going round.
    Q_INVOKABLE QString presentAfter(const QString& friendId) const;
    /// Opens the yard at the friend's editor.
    void edit(const QString& friendId);

signals:
    void settingsChanged();
    void desktopChanged();
    void editRequested(const QString& friendId);
    void chatRequested(const QString& friendId);
    void chatWantedBeside(const QString& friendId);
    void photographed();
    void invited(const QString& friendId);
    /// A pet that this window imported is on the shelf.
    void imported(const QString& petId);
    void news(const QString& title, const QString& details);
    /// After the news of an import: a pet to invite, or a sheet to cut. One of the two is empty.
    void nextStepOffered(const QString& petId, const QString& sheetPath);
    /// News with a picture of `things/`.
    void found(const QString& title, const QString& details, const QString& picture);
    void problem(const QString& title, const QString& details);

private:
    void announceLevels();
    void tellRefusal(const Result<Showing>& answer);
    QStringList presentIds() const;

    Home& m_home;
    Stage& m_stage;
    LookCache& m_looks;
    RunningApp& m_runningApp;
    Preferences m_settings;
    FriendsModel m_friends;
    CastModel m_cast;
    Worker m_painter;
    Worker m_thumbnailer;
    Thumbnails m_thumbnails;
    Outdoors m_outdoors;
    Garden m_garden;
    Gifts m_gifts;
    PastimesView m_pastimes;
    YardToys m_toys{m_home, m_stage.toys()};
    Chats m_chats;
    WorkingDay m_day;
    QHash<QString, int> m_levels;
    bool m_hasDesktop = true;
    QString m_desktopLimits;
};

} // namespace petyard
