#include "desktop/Desktop.h"

namespace petyard {
namespace {

/// A friend waits this many idle loops for its menu, and then again.
constexpr int menuLoops = 2;
constexpr QMarginsF menuGap(4, 0, 4, 0);

} // namespace

Desktop::Desktop(Home& home, Stage& stage, Overlay& overlay, Senses& senses, MenuSource menuFor)
    : m_stage(stage), m_overlay(overlay), m_senses(senses), m_menuFor(std::move(menuFor)),
      m_paper(Paper::of(home.isDark())), m_reels(overlay), m_toys(stage, overlay, home.folders().scenery() + "/things")
{
    const auto watchAndShow = [this] {
        m_senses.watchWindows(m_stage.hasAnyone(Place::Desktop) && !m_stage.manners().hidden);
        m_overlay.keepBehind(m_stage.manners().staysBehind);
        showCast();
    };
    connect(&m_senses, &Senses::screensChanged, this, &Desktop::measure);
    connect(&overlay, &Overlay::slidesSpoiled, this, &Desktop::redraw);
    connect(&m_toys, &DesktopToys::menuRequested, this, &Desktop::openToyMenu);
    connect(&m_stage, &Stage::castChanged, this, watchAndShow);
    connect(&m_stage, &Stage::mannersChanged, this, watchAndShow);
    connect(&m_stage, &Stage::stepped, &overlay, &Overlay::flush);
    const auto followTheme = [this, &home] {
        const Paper paper = Paper::of(home.isDark());
        if (std::exchange(m_paper, paper).card != paper.card)
            redraw();
    };
    connect(&home, &Home::settingsChanged, this, followTheme);
    connect(&home, &Home::looksChanged, this, followTheme);
    m_stage.setPresence(this);
    measure();
    watchAndShow();
}

Desktop::~Desktop()
{
    m_stage.setPresence(nullptr);
}

void Desktop::recall()
{
    const QList<Monitor> monitors = m_stage.floor().screens().monitors;
    if (monitors.isEmpty())
        return;
    m_stage.recall(m_senses.pointer().value_or(monitors.first().workArea.center()));
    showCast();
}

void Desktop::showCast()
{
    const auto belongs = [this](const Actor* actor) {
        return actor != nullptr && actor->place() == Place::Desktop && m_stage.isInSight(*actor);
    };
    if (std::erase_if(m_shown, [&](const auto& shown) { return !belongs(m_stage.actor(shown.first)); }) > 0)
        m_menu.reset();
    for (const auto& actor : m_stage.actors()) {
        if (!belongs(actor.get()) || m_shown.contains(actor->id()))
            continue;
        const auto& shown = m_shown[actor->id()] =
            std::make_unique<DesktopFriend>(m_stage, *actor, m_overlay, m_senses, m_reels, m_bubbles, m_paper);
        connect(shown.get(), &DesktopFriend::menuRequested, this,
                std::bind_front(&Desktop::openMenu, this, actor->id()));
    }
    m_overlay.flush();
}

void Desktop::measure()
{
    const Screens screens = m_senses.screens();
    const Screens& known = m_stage.floor().screens();
    const bool monitorsDiffer = screens.monitors != known.monitors || screens.isDark != known.isDark;
    m_stage.setScreens(screens);
    if (!monitorsDiffer)
        return;
    for (const auto& [id, shown] : m_shown)
        shown->follow();
    m_toys.redraw();
    showCast();
}

void Desktop::redraw()
{
    m_menu.reset();
    m_reels.forget();
    m_toys.redraw();
    for (const auto& [id, shown] : m_shown)
        shown->redraw();
    m_overlay.flush();
}

void Desktop::openMenu(const QString& friendId, QPointF position)
{
    const Actor* actor = m_stage.actor(friendId);
    if (actor == nullptr)
        return;
    m_stage.perform(friendId, clips::idle, menuLoops);
    m_menuSpot = position;
    const QRectF box = (actor->pose().box | actor->restingBox()).translated(actor->feet()) + menuGap;
    const auto isPointedAt = [this, friendId, box] {
        if (const Actor* waiting = m_stage.actor(friendId); waiting != nullptr && waiting->doing() == Doing::Resting)
            m_stage.perform(friendId, clips::idle, menuLoops);
        const std::optional<QPointF> pointer = m_senses.pointer();
        const auto shown = m_shown.find(friendId);
        // Where the desktop does not tell, the friend's own pane does.
        return pointer && m_senses.coverage().pointer ? box.contains(*pointer)
                                                      : (shown != m_shown.end() && shown->second->isPointedAt());
    };
    showMenu(actor->name(), m_menuFor(*actor), {box, isPointedAt});
}

void Desktop::offer(const QString& heading, const QList<Menu::Entry>& entries)
{
    showMenu(heading, entries, {QRectF(m_menuSpot, m_menuSpot), [] { return false; }});
}

Menu::Subject Desktop::spotAt(QPointF position)
{
    return {QRectF(position, position) + menuGap, [this, position] { return m_senses.pointer() == position; }};
}

void Desktop::openToyMenu(ToyKind kind, QPointF position)
{
    ToyBox& toys = m_stage.toys();
    showMenu(toyOffers()[static_cast<int>(kind)].label,
             {{"close", tr("Put it away"), [&toys, kind] { toys.putAway(Place::Desktop, kind); }}}, spotAt(position));
}

void Desktop::showMenu(const QString& heading, const QList<Menu::Entry>& entries, const Menu::Subject& subject)
{
    m_menu = std::make_unique<Menu>(m_overlay, m_paper, heading, entries, subject,
                                    m_stage.floor().monitorAt(subject.box.center()),
                                    std::bind_front(&DesktopToys::picture, &m_toys));
    connect(m_menu.get(), &Menu::finished, this, &Desktop::closeMenu, Qt::QueuedConnection);
}

void Desktop::closeMenu()
{
    m_menu.reset();
    m_overlay.flush();
}

} // namespace petyard
