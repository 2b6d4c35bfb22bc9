#pragma once

#include "home/Commands.h"
#include "home/SavedFarm.h"
#include "sprites/Thumbnails.h"
#include "ui/CastModel.h"
#include "ui/FriendsModel.h"
#include "ui/chat/Chats.h"
#include "ui/yard/BugHunt.h"
#include "ui/yard/Fishing.h"
#include "ui/yard/Garden.h"
#include "ui/yard/Gifts.h"
#include "ui/yard/Outdoors.h"
#include "ui/yard/Treats.h"

#include <QUrl>

namespace petyard {

/// What QML sees of Petyard. Its actions are the same commands that the command line gives.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each window is given it")
    Q_PROPERTY(petyard::FriendsModel* friends READ friends CONSTANT)
    Q_PROPERTY(petyard::CastModel* cast READ cast CONSTANT)
    Q_PROPERTY(petyard::Outdoors* outdoors READ outdoors CONSTANT)
    Q_PROPERTY(petyard::Garden* garden READ garden CONSTANT)
    Q_PROPERTY(petyard::Gifts* gifts READ gifts CONSTANT)
    Q_PROPERTY(petyard::Fishing* fishing READ fishing CONSTANT)
    Q_PROPERTY(petyard::BugHunt* bugs READ bugs CONSTANT)
    Q_PROPERTY(petyard::Treats* treats READ treats CONSTANT)
    /// The same map as `petyard settings --json`.
    Q_PROPERTY(QVariant settings READ settings NOTIFY settingsChanged)
    Q_PROPERTY(bool hasDesktop MEMBER m_hasDesktop NOTIFY desktopChanged)
    /// What friends cannot do on this desktop, a line each.
    Q_PROPERTY(QString desktopLimits READ desktopLimits NOTIFY desktopChanged)

public:
    App(Home& home, Stage& stage, RunningApp& runningApp);

    const Home& home() const { return m_home; }
    Stage& stage() const { return m_stage; }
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
    Fishing* fishing() { return &m_fishing; }
    BugHunt* bugs() { return &m_bugs; }
    Treats* treats() { return &m_treats; }
    QVariant settings() const;
    QString desktopLimits() const { return m_desktopLimits; }
    void setDesktopLimits(const QStringList& limits, bool hasDesktop = true);

    /// Whether a PlayPets save is waiting that the user has neither brought over nor declined.
    Q_INVOKABLE bool offersPlayPets() const;

    /// Runs any command. `reply` may be called later.
    void start(const Request& request, ReplyHandler reply)
    {
        execute({&m_home, &m_runningApp, request, std::move(reply)});
    }
    /// Runs a command that answers at once.
    Reply answer(const QString& verb, const QStringList& arguments, const QJsonObject& options = {});
    /// The same. A refusal becomes a `problem`, and gives false.
    Q_INVOKABLE bool run(const QString& verb, const QStringList& arguments = {});
    /// Runs a command whose last argument is a new file, and says how it went. A name that is taken gets a number.
    void write(Request request, QString stem, const QString& ending);
    Q_INVOKABLE void importUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void importPaths(const QStringList& paths);
    /// Writes a starter folder, and opens the workbench on it.
    Q_INVOKABLE void startPet(const QString& path);
    /// `edition` is full, portable, v1 or animation.
    Q_INVOKABLE void exportPet(const QString& pet, const QString& stem, const QString& edition);
    Q_INVOKABLE void backUp(const QString& stem) { write({"backup", {}, {}}, stem, ".petyard"); }
    Q_INVOKABLE void restore(const QString& path);
    /// From the desktop to the yard, which opens if nobody would be left in sight.
    Q_INVOKABLE void callBack(const QString& friendId);
    Q_INVOKABLE void pat(const QString& friendId) { m_stage.pat(friendId); }
    /// Opens the friend's conversation: in the yard if that is open, and otherwise in the mini window.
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
    void invited(const QString& friendId);
    /// A pet that this window imported is on the shelf.
    void imported(const QString& petId);
    void news(const QString& title, const QString& details);
    /// News with a picture of `things/`.
    void found(const QString& title, const QString& details, const QString& picture);
    void problem(const QString& title, const QString& details);

private:
    void announceLevels();
    QStringList presentIds() const;

    Home& m_home;
    Stage& m_stage;
    RunningApp& m_runningApp;
    FriendsModel m_friends;
    CastModel m_cast;
    ThreadWorker m_painter;
    ThreadWorker m_thumbnailer;
    Thumbnails m_thumbnails;
    Outdoors m_outdoors;
    Garden m_garden;
    Gifts m_gifts;
    Fishing m_fishing;
    BugHunt m_bugs;
    Treats m_treats;
    Chats m_chats;
    QHash<QString, int> m_levels;
    bool m_hasDesktop = true;
    QString m_desktopLimits;
};

} // namespace petyard
