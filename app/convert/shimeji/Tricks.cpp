#include "convert/shimeji/Tricks.h"

#include "convert/ActionNames.h"
#include "petfile/ClipEntry.h"

#include <QRegularExpression>

namespace petyard::convert::shimeji {
namespace {

constexpr int longestPartMs = 3000;
constexpr qsizetype mostTricks = 80;

QString trickName(const Element& action)
{
    static const QHash<QString, QString> standard{{"SitAndSpinHeadAction", "spin-head"},
                                                  {"座って首が回る", "spin-head"},
                                                  {"SitAndLookUp", "look-up"},
                                                  {"座って見上げる", "look-up"},
                                                  {"Tripping", "trip"},
                                                  {"転ぶ", "trip"},
                                                  {"ずりずり", "creep"}};
    // For their labels.
    [[maybe_unused]] constexpr std::array labels{
        QT_TRANSLATE_NOOP("Tricks", "Spin head"), QT_TRANSLATE_NOOP("Tricks", "Look up"),
        QT_TRANSLATE_NOOP("Tricks", "Trip"), QT_TRANSLATE_NOOP("Tricks", "Creep")};
    static const QRegularExpression suffix("-action$");
    return standard.value(action["Name"], wordsIn(action["Name"]).join('-').remove(suffix));
}

struct Trick {
    const Element* action = nullptr; ///< Which names it.
    QList<Script::Use> parts;
    double weight = 0;
};

class TrickSearch {
public:
    TrickSearch(const Script& script, const Element& behaviours, const Casting& casting)
        : m_script(script), m_casting(casting)
    {
        for (const Element* behaviour : behaviours.allBelow("Behavior") + behaviours.allBelow("BehaviorReference")) {
            const QString name = (*behaviour)["Name"];
            if (behaviour->attributes.contains("Action"))
                m_actionOf[name] = (*behaviour)["Action"];
            if (const double frequency = (*behaviour)["Frequency"].toDouble(); frequency > 0)
                m_frequency[actionFor(name)] += std::min<double>(frequency, heaviestTrick);
        }
    }

    const Element* actionFor(const QString& behaviour) const
    {
        return m_script.find(m_actionOf.value(behaviour, behaviour));
    }

    /// What an action shows of the pack's own. Its action is null if that is nothing.
    Trick trickOf(const Element* action) const
    {
        Trick trick{action, m_script.usesOf(action)};
        const auto isOwn = [this](const Script::Use& use) { return !m_casting.taken.contains(use.action); };
        const auto isUnfit = [&](const Script::Use& use) {
            return whySkipped(*use.action) != Skipped::No || (isOwn(use) && !suitsFloor(*use.action));
        };
        if (std::ranges::any_of(trick.parts, isUnfit))
            return {};
        trick.parts.removeIf(std::not_fn(isOwn));
        if (trick.parts.isEmpty())
            return {};
        const Element* first = trick.parts.first().action;
        if (std::ranges::count(trick.parts, first, &Script::Use::action) == trick.parts.size())
            return {(*first)["Name"].isEmpty() ? action : first, {{first}}};
        return trick;
    }

    /// An action that is only ever a part of another is no trick by itself.
    QList<Trick> tricks() const
    {
        QSet<const Element*> parts;
        for (const Element* action : m_script.actions()) {
            for (const Script::Use& use : hasPoses(*action) ? QList<Script::Use>() : m_script.usesOf(action))
                parts.insert(use.action);
        }
        QList<Trick> found;
        for (const Element* action : m_script.actions()) {
            const Trick trick = parts.contains(action) && !m_frequency.contains(action) ? Trick() : trickOf(action);
            auto known = std::ranges::find(found, trick.action, &Trick::action);
            if (trick.action == nullptr || (known == found.end() && found.size() == mostTricks))
                continue;
            known = known == found.end() ? found.insert(found.end(), trick) : known;
            known->weight += m_frequency.value(action);
        }
        std::ranges::stable_sort(found, std::greater(), &Trick::weight);
        return found;
    }

private:
    const Script& m_script;
    const Casting& m_casting;
    QHash<QString, QString> m_actionOf;
    QHash<const Element*, double> m_frequency;
};

/// Its parts in turn. One that loops goes round for its time, within reason.
DraftClip joined(const Trick& trick, const QString& name, const std::function<DraftClip(const Element&)>& clipOf)
{
    DraftClip whole;
    int elapsed = 0;
    for (const Script::Use& use : trick.parts) {
        DraftClip part = clipOf(*use.action);
        if (part.cels.size() == 1)
            part.cels.first().ms = std::min(part.cels.first().ms, longestPartMs);
        if (trick.parts.size() == 1)
            whole = part;
        if (trick.parts.size() == 1 || part.cels.isEmpty())
            continue;
        if (whole.sound.file.isEmpty() && !part.sound.file.isEmpty())
            whole.sound = {part.sound.file, std::min(elapsed + part.sound.delayMs, longestFrameMs), part.sound.volume};
        const double ticks = use.duration.toDouble();
        const int lasts =
            !part.loops || use.duration.isEmpty()
                ? 0
                : static_cast<int>(ticks > 0 ? std::min<double>(40 * ticks, longestPartMs) : longestPartMs);
        const int until = elapsed + lasts;
        do {
            for (const Cel& cel : std::as_const(part.cels))
                elapsed = std::min(elapsed + whole.cels.emplace_back(cel).ms, 10 * longestFrameMs);
        } while (elapsed < std::min(until, 10 * longestFrameMs));
        whole.faces = part.faces;
        whole.loops = false;
        whole.isAnchored = true;
    }
    whole.name = name;
    return whole;
}

} // namespace

QStringList addTricks(const Script& script, const Element& behaviours, const Casting& casting, Poses& poses,
                      Draft& draft)
{
    const TrickSearch search(script, behaviours, casting);
    QSet<const Element*> touched;
    for (const Element* action : script.actions()) {
        for (const Element* spot : action->allBelow("Hotspot").mid(0, maxTouchSpots))
            touched.insert(search.trickOf(search.actionFor((*spot)["Behavior"])).action);
    }
    const QList<DraftClip> roles = draft.clips;
    QHash<const Element*, QString> clipOfAction = casting.roles;
    QSet<const Element*> placed = casting.taken;
    for (const Trick& trick : search.tricks()) {
        const QString wanted = trickName(*trick.action);
        const QString usual = clipCalled(wanted);
        const bool playsRole =
            QStringList{clips::dance, clips::eat, clips::waving, clips::stretch, clips::play, clips::petted}.contains(
                usual) &&
            draft.find(usual) == nullptr;
        const QString name = playsRole ? usual : freeTrickName(wanted, draft.clips);
        DraftClip left = joined(trick, name, [&](const Element& part) { return poses.clipOf(part, name); });
        for (const Script::Use& use : trick.parts)
            placed.insert(use.action);
        // Artists fill the standard tricks that they have no use for with frames that they have.
        const bool isStandardTrick = wanted != wordsIn((*trick.action)["Name"]).join('-') || wanted == "creep";
        const bool isFiller = isStandardTrick && std::ranges::any_of(roles, [&left](const DraftClip& role) {
                                  return left.isPartOf(role);
                              });
        if (left.cels.isEmpty() || (isFiller && !touched.contains(trick.action)))
            continue;
        const int least = touched.contains(trick.action) ? 0 : 10;
        left.traits.weight = std::clamp(qRound(std::min<double>(trick.weight, heaviestTrick)), least, heaviestTrick);
        const bool hasRightSide = std::ranges::any_of(
            trick.parts, [&](const Script::Use& use) { return !poses.rightSideOf(*use.action, name).cels.isEmpty(); });
        DraftClip right = !hasRightSide ? DraftClip() : joined(trick, name, [&](const Element& part) {
            const DraftClip own = poses.rightSideOf(part, name);
            return own.cels.isEmpty() ? poses.clipOf(part, name).facing(Facing::Right) : own;
        });
        right.traits.weight = left.traits.weight;
        addClip(draft, left, right);
        clipOfAction[trick.action] = name;
    }
    for (DraftClip& clip : draft.clips) {
        for (TouchSpot& spot : clip.traits.touches) {
            const Element* action = search.actionFor(spot.clip);
            const Element* own = search.trickOf(action).action;
            spot.clip = clipOfAction.value(own != nullptr ? own : script.usesOf(action).value(0).action);
        }
        clip.traits.touches.removeIf([](const TouchSpot& spot) { return spot.clip.isEmpty(); });
    }
    QStringList unplaced;
    for (const Element* action : script.actions()) {
        if (hasPoses(*action) && whySkipped(*action) == Skipped::No && !placed.contains(action))
            unplaced.append((*action)["Name"]);
    }
    return unplaced;
}

} // namespace petyard::convert::shimeji
