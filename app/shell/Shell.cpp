#include "shell/Shell.h"

#include "shell/FriendMenu.h"
#include "shell/OverlayChoice.h"
#include "shell/Raising.h"
#include "stage/Errands.h"

#include <QJsonArray>

namespace petyard {
namespace {

QJsonObject rectangleOf(const QRectF& rect)
{
    return {{"x", rect.x()}, {"y", rect.y()}, {"width", rect.width()}, {"height", rect.height()}};
}

QJsonObject whereIs(const Actor& actor, bool isInSight)
{
    const Pose& pose = actor.pose();
    const QRectF art = pose.frame.art.translated(-pose.frame.anchor);
    const QRect box =
        QRectF(actor.feet() + pose.anchorOffset + art.topLeft() * actor.scale(), art.size() * actor.scale()).toRect();
    return {{"id", actor.id()},
            {"name", actor.name()},
            {"x", qRound(actor.feet().x())},
            {"y", qRound(actor.feet().y())},
            {"doing", nameOf(actor.doing())},
            {"visible", isInSight},
            {"clip", actor.clip()},
            {"surface", nameOf(actor.surface())},
            {"box", QJsonArray{box.x(), box.y(), box.width(), box.height()}}};
}

QJsonArray whereAre(const ToyBox& toys)
{
    QJsonArray list;
    for (const SharedToy& toy : toys.all()) {
        const QPoint middle = toy->middle().toPoint();
        list.append(QJsonObject{
            {"kind", nameOf(toy->kind)}, {"x", middle.x()}, {"y", middle.y()}, {"place", nameOf(toy->place)}});
    }
    return list;
}

QJsonObject sensesOf(const Senses* senses)
{
    const Senses::Coverage covers = senses != nullptr ? senses->coverage() : Senses::Coverage();
    return {{"windows", covers.windows},
            {"pointer", covers.pointer},
            {"idle", covers.idle},
            {"fullscreen", covers.fullscreen}};
}

} // namespace

Shell::Shell(Home& home, Lawn lawn, quint32 seed)
    : m_overlay(chooseOverlay(home.clock())), m_extendedSenses(m_overlay ? extendSenses(*m_overlay) : nullptr),
      m_stage(home.clock(), seed, std::move(lawn)), m_looks(home.folders().frames(), m_decoder),
      m_sync(home, m_stage, m_looks, m_overlay != nullptr), m_pastimes(home, m_stage),
      m_app(home, m_stage, m_looks, m_pastimes, m_sync.day(), *this), m_windows(m_app), m_problems(m_app, m_windows),
      m_theme(home), m_thanks(home, m_stage), m_speaking(home, m_stage, m_overlay != nullptr)
{
    if (m_overlay) {
        connect(m_overlay.get(), &Overlay::slidesSpoiled, this, &Shell::tellLimits);
        connect(&home, &Home::languageChanged, this, &Shell::tellLimits);
        connect(senses(), &Senses::screensChanged, this, [this] {
            if (senses()->coverage() != m_coverageTold)
                tellLimits();
        });
        tellLimits();
        m_crossings.emplace(m_app, m_windows);
        m_desktop = std::make_unique<Desktop>(home, m_stage, *m_overlay, *senses(), [this](const Actor& actor) {
            return friendMenu(m_app, actor, std::bind_front(&Shell::hideEveryone, this));
        });
    } else {
        m_app.setDesktopLimits({tr("This desktop lets no program stand on it, so friends stay in the yard. The mini "
                                   "window keeps them close.")},
                               false);
    }
    connect(&m_windows, &Windows::closed, this, [this] {
        m_windows.open(Mode::Desktop);
        m_sync.day().setWindowOpen(false);
        quitIfUnseen();
    });
    connect(&m_windows, &Windows::opened, this, [this] { m_sync.day().setWindowOpen(m_windows.current() != nullptr); });
    connect(&m_windows, &Windows::workbenchClosed, this, &Shell::quitIfUnseen);
    connect(&m_speaking, &SpeakingFirst::answerWanted, &m_app, &App::chat, Qt::QueuedConnection);
    connect(&m_soundtrack, &Soundtrack::muted, m_app.settings(), &Preferences::setMute);
    connect(&home.troubles(), &Troubles::announced, &m_app, &App::problem);
}

void Shell::open(std::optional<Mode> mode)
{
    if (mode == Mode::Desktop && !m_desktop) {
        m_windows.open(Mode::Mini);
        emit m_app.news(tr("Here is the mini window"), m_app.desktopLimits());
        return;
    }
    const Mode usual = m_windows.mode() == Mode::Desktop ? Mode::Yard : m_windows.mode();
    m_windows.open(mode.value_or(usual));
    m_sync.day().setWindowOpen(m_windows.current() != nullptr);
}

void Shell::quit()
{
    m_sync.rememberSpots();
    m_windows.open(Mode::Desktop);
    emit finished();
}

void Shell::recall()
{
    if (m_desktop)
        m_desktop->recall();
}

QJsonObject Shell::whereabouts()
{
    QJsonArray monitors;
    for (const Monitor& monitor : m_stage.floor().screens().monitors) {
        monitors.append(QJsonObject{{"area", rectangleOf(monitor.area)},
                                    {"workArea", rectangleOf(monitor.workArea)},
                                    {"scale", monitor.scale},
                                    {"fullscreen", monitor.presenting}});
    }
    QJsonArray friends;
    for (const auto& actor : m_stage.actors()) {
        if (actor->place() == Place::Desktop)
            friends.append(whereIs(*actor, m_stage.isInSight(*actor)));
    }
    return {{"backEnd", m_overlay ? m_overlay->name() : "none"},
            {"limits", QJsonArray::fromStringList(m_app.desktopLimits().split('\n', Qt::SkipEmptyParts))},
            {"senses", sensesOf(senses())},
            {"hidden", m_stage.manners().hidden},
            {"monitors", monitors},
            {"friends", friends},
            {"toys", whereAre(m_stage.toys())}};
}

bool Shell::shows(const QString& friendId) const
{
    const Actor* actor = m_stage.actor(friendId);
    return actor != nullptr && m_stage.isInSight(*actor);
}

void Shell::react(const QString& friendId, const QString& clip)
{
    m_stage.perform(friendId, clip, clip == clips::waving ? 2 : 1);
}

void Shell::act(const QString& friendId, const QString& action, const Then<QString>& then)
{
    m_sync.whenOn(friendId, [this, friendId, action, then] { then(m_stage.act(friendId, action)); });
}

void Shell::bringToy(const QString& friendId, ToyKind kind, const Then<Done>& then)
{
    m_sync.whenOn(friendId, [this, friendId, kind, then] { then(m_stage.toys().bringOut(kind, friendId)); });
}

void Shell::feed(const QString& friendId, Snack snack, const Then<Done>& then)
{
    m_sync.whenOn(friendId, [this, friendId, snack, then] { then(m_stage.toys().feed(friendId, snack)); });
}

QString Shell::doing(const QString& friendId) const
{
    return shows(friendId) ? activityOf(*m_stage.actor(friendId)) : QString();
}

bool Shell::oblige(const QString& friendId, const QString& action)
{
    return obligeWith(m_stage, m_pastimes, friendId, action);
}

Status Shell::raise(const Origin& origin)
{
    return raiseWindowOf(origin, senses());
}

void Shell::noteHelperChanged()
{
    if (senses() != nullptr)
        senses()->reconsider();
}

Senses* Shell::senses() const
{
    if (m_extendedSenses)
        return m_extendedSenses.get();
    return m_overlay ? &m_overlay->senses() : nullptr;
}

void Shell::tellLimits()
{
    m_coverageTold = senses()->coverage();
    m_app.setDesktopLimits(m_overlay->limits() + senses()->limits());
}

void Shell::hideEveryone(std::optional<Millis> duration)
{
    // Queued, so as to follow the closing of the menu that asked.
    if (m_app.attempt(HideFriends{true, duration}))
        QMetaObject::invokeMethod(
            this, [this] { m_desktop->offer(tr("Everyone is hidden"), wayBackMenu(m_app)); }, Qt::QueuedConnection);
}

void Shell::quitIfUnseen()
{
    // There would be nothing left to see, or to quit from.
    if (!m_stage.hasAnyone(Place::Desktop) && m_windows.current() == nullptr && m_windows.workbench() == nullptr)
        quit();
}

} // namespace petyard
