#pragma once

#include "core/Closeness.h"
#include "core/Pet.h"

#include <QDateTime>
#include <QPointF>

namespace petyard {

enum class Place { Yard, Desktop };
enum class Relation { Friend, Partner, Senior, Junior };
enum class Agent { Claude, Codex, Gemini, Cursor, Copilot, OpenCode, Mcp };
/// `Busy` is on the desktop only while one of its sessions has a status.
enum class Appearance { Always, Busy };

template <>
struct Names<Place> {
    static constexpr std::array words{"yard", "desktop"};
};
template <>
struct Names<Relation> {
    static constexpr std::array words{"friend", "partner", "senior", "junior"};
};
template <>
struct Names<Agent> {
    static constexpr std::array words{"claude", "codex", "gemini", "cursor", "copilot", "opencode", "mcp"};
};
template <>
struct Names<Appearance> {
    static constexpr std::array words{"always", "busy"};
};

/// In commands, for a choice that is left to the season or the pet.
constexpr auto autoWord = "auto";

/// One invitation of a pet.
struct Friend {
    static constexpr int minSize = 64;
    static constexpr int maxSize = 384;
    static constexpr int maxNameLength = 80;
    static constexpr int maxPersonaLength = 4000;

    QString id;
    QString name;
    QString pet;
    VisualStyle visualStyle = VisualStyle::Illustrated;
    QString outfit;                     ///< One that its pet names, or a season. Empty to dress for the season.
    std::optional<bool> pixelArt;       ///< None to go by its pet.
    std::optional<Temper> chosenTemper; ///< None to go by its pet.
    Temper temper = Temper::Curious;    ///< For the Stage, to which `StageSync` gives `temperOf`. It is not stored.
    Relation relation = Relation::Friend;
    QString callMe;
    QString persona;
    QString provider; ///< Its name; empty for scripted lines.
    int size = 128;   ///< The width of a cell in pixels.
    Place place = Place::Yard;
    int closeness = 0;
    Bond bond;
    QList<Agent> agents;
    QMap<Place, QPointF> spots;         ///< Where the feet last stood: in the painting's units, or on the screen.
    QMap<QString, QPointF> layoutSpots; ///< The same on the desktop, for each layout of monitors.
    bool stays = false;                 ///< It does not wander on the desktop, whatever the settings say.
    QDateTime invitedAt;
    bool dismissed = false;
    QDate seenOn = {}; ///< When it last saw the user.
    Appearance appears = Appearance::Always;
    QStringList projects = {}; ///< Whole paths, or bare names of folders. Sessions there are this friend's.

    bool operator==(const Friend&) const = default;
};

/// An outfit that the pet lacks gives way to the season's, and stays chosen.
Attire attireOf(const Friend& pal, const Pet& pet, Season season);
Temper temperOf(const Friend& pal, const Pet& pet);

} // namespace petyard
