#pragma once

#include "desktop/DesktopFriend.h"
#include "desktop/DesktopToys.h"
#include "desktop/Menu.h"
#include "home/Home.h"

#include <functional>
#include <map>

namespace petyard {

/// The desktop as a view of the Stage: shows the actors who are out there, through whichever overlay it is given.
class Desktop : public QObject, private Presence {
    Q_OBJECT

public:
    /// What a right click on that friend offers.
    using MenuSource = std::function<QList<Menu::Entry>(const Actor&)>;

    Desktop(Home& home, Stage& stage, Overlay& overlay, Senses& senses, MenuSource menuFor);
    ~Desktop() override;

    /// Brings every friend to the pointer's monitor, or else to the primary one.
    void recall();
    /// Shows a menu where the last one was.
    void offer(const QString& heading, const QList<Menu::Entry>& entries);

private:
    std::optional<QPointF> pointer() override { return m_senses.pointer(); }
    bool isUserAway() override { return m_senses.isUserAway(); }
    std::optional<Millis> sinceInput() override { return m_senses.sinceInput(); }

    void showCast();
    void measure();
    void redraw();
    void openMenu(const QString& friendId, QPointF position);
    void openToyMenu(ToyKind kind, QPointF position);
    void showMenu(const QString& heading, const QList<Menu::Entry>& entries, const Menu::Subject& subject);
    /// For a menu about no friend.
    Menu::Subject spotAt(QPointF position);
    void closeMenu();

    Stage& m_stage;
    Overlay& m_overlay;
    Senses& m_senses;
    MenuSource m_menuFor;
    Paper m_paper;
    SlideSets m_reels;
    DesktopFriend::Bubbles m_bubbles;
    DesktopToys m_toys;
    std::map<QString, std::unique_ptr<DesktopFriend>> m_shown;
    std::unique_ptr<Menu> m_menu;
    QPointF m_menuSpot;
};

} // namespace petyard
