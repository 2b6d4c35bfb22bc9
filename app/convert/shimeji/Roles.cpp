#include "convert/shimeji/Roles.h"

#include "convert/ActionNames.h"

namespace petyard::convert::shimeji {
namespace {

struct Role {
    QString clip;
    QStringList names; ///< In English and Japanese, the most fitting first.
    QString kind;      ///< A class, or a type and a border.
};

const QList<Role>& standardRoles()
{
    static const QList<Role> roles{
        {clips::idle, {"Stand", "立つ"}, "Stay Floor"},
        {clips::walk, {"Walk", "歩く"}, "Move Floor"},
        {clips::run, {"Run", "走る", "Dash", "猛ダッシュ"}, "Move Floor"},
        {clips::sit, {"Sit", "座る", "SitAndLookAtMouse", "座ってマウスを見上げる"}},
        {clips::perch,
         {"SitAndDangleLegs", "足をぶらぶらさせる", "SitWithLegsDown", "足を下ろして座る", "SitWithLegsUp",
          "楽に座る"}},
        {clips::lie, {"Sprawl", "寝そべる"}},
        {clips::fall, {"Falling", "落ちる"}, "Fall"},
        {clips::land, {"Bouncing", "跳ねる"}},
        {clips::carried, {"Pinched", "つままれる"}, "Dragged"},
        {clips::struggle, {"Resisting", "抵抗する"}, "Regist"},
        {clips::jumping, {"Jumping", "ジャンプ"}, "Jump"},
        {clips::climb, {"ClimbWall", "壁を登る", "GrabWall", "壁に掴まる"}, "Move Wall"},
        {clips::hang, {"ClimbCeiling", "天井を伝う", "GrabCeiling", "天井に掴まる"}, "Move Ceiling"}};
    return roles;
}

QString kindOf(const Element& action)
{
    QString ownClass = classOf(action);
    if (!suitsFloor(action) && action["BorderType"].isEmpty())
        return ownClass;
    const QString type = action["Type"] == "Embedded" ? ownClass.left(ownClass.indexOf("With")) : action["Type"];
    return type + ' ' + (suitsFloor(action) ? QString("Floor") : action["BorderType"]);
}

/// Shimeji's anchors are all at the feet. Ours are where a climber's middle meets the wall, and where a hand holds on.
void moveAnchor(DraftClip& clip, const Draft& draft)
{
    if (clip.name == clips::climb)
        clip.moveBy({0, -clip.box().center().y()});
    if (clip.name != clips::carried && clip.name != clips::struggle)
        return;
    // It is held by one point, whether it struggles or not.
    const DraftClip* held = draft.find(clips::carried);
    const QRect hanging = clip.cels[clip.cels.size() / 2].box();
    const int feet =
        held != nullptr ? held->box().bottom() - clip.box().bottom() : -hanging.top() - hanging.height() / 14;
    clip.moveBy({0, feet});
    clip.faces = Facing::Front;
}

class Caster {
public:
    Caster(const Script& script, Poses& poses, Draft& draft) : m_script(script), m_poses(poses), m_draft(draft) {}

    Casting cast()
    {
        const QList<const Element*> standing = named(standardRoles().first()) + ofKind(standardRoles().first());
        if (!standing.isEmpty())
            m_poses.calibrate(*standing.first());
        for (const Role& role : standardRoles()) {
            for (const Element* action : named(role)) {
                give(role.clip, *action);
                m_casting.taken.insert(action);
            }
        }
        for (const Element* action : m_script.actions()) {
            const QString clip = clipCalled(wordsIn((*action)["Name"]).join('-'));
            const bool needsOtherSurface =
                QStringList{clips::climb, clips::hang, clips::fall, clips::carried, clips::struggle, clips::lean}
                    .contains(clip);
            if (!clip.isEmpty() && !needsOtherSurface && isFree(action) && suitsFloor(*action))
                give(clip, *action);
        }
        for (const Role& role : standardRoles()) {
            for (const Element* action : ofKind(role))
                give(role.clip, *action);
        }
        // What follows the fall is the landing.
        for (const Script::Use& use :
             m_script.usesOf(m_script.find("Fall")) + m_script.usesOf(m_script.find("落下する"))) {
            if (kindOf(*use.action) == "Animate Floor" && isFree(use.action))
                give(clips::land, *use.action);
        }
        return m_casting;
    }

private:
    bool isFree(const Element* action) const
    {
        return hasPoses(*action) && whySkipped(*action) == Skipped::No && !m_casting.taken.contains(action);
    }

    /// A standard name may be a sequence that only refers to the action with the art.
    QList<const Element*> named(const Role& role) const
    {
        QList<const Element*> found;
        for (const QString& name : role.names) {
            QList<Script::Use> uses = m_script.usesOf(m_script.find(name));
            uses.removeIf([](const Script::Use& use) { return whySkipped(*use.action) != Skipped::No; });
            const auto fitting = std::ranges::find_if(uses, [&role](const Script::Use& use) {
                return kindOf(*use.action) == (role.kind.isEmpty() ? "Stay Floor" : role.kind);
            });
            if (!uses.isEmpty())
                found.append(fitting != uses.end() ? fitting->action : uses.first().action);
        }
        return found;
    }

    /// Of those that go along the floor, the one nearest to the stock walk's pace walks, and a faster one runs.
    QList<const Element*> ofKind(const Role& role) const
    {
        QList<const Element*> found = m_script.actions();
        const QString holding = QString(role.kind).replace("Move", "Stay");
        const bool mayHold = role.clip == clips::climb || role.clip == clips::hang;
        found.removeIf([&](const Element* action) {
            return !isFree(action) || (kindOf(*action) != role.kind && (!mayHold || kindOf(*action) != holding));
        });
        std::stable_partition(found.begin(), found.end(),
                              [&role](const Element* action) { return kindOf(*action) == role.kind; });
        if (role.kind != "Move Floor")
            return found;
        const Element* walk = m_casting.roles.key(clips::walk);
        const double slowest = role.clip == clips::run && walk != nullptr ? 1.4 * paceOf(*walk) : 1;
        const double usual = role.clip == clips::run ? 100 : 50;
        found.removeIf([slowest](const Element* action) { return paceOf(*action) < slowest; });
        std::ranges::stable_sort(
            found, {}, [usual](const Element* action) { return std::abs(std::log(paceOf(*action) / usual)); });
        return found;
    }

    /// Unless the clip has been given, or the action has no art.
    void give(const QString& clip, const Element& action)
    {
        if (m_draft.find(clip) != nullptr)
            return;
        std::array sides{m_poses.clipOf(action, clip), m_poses.rightSideOf(action, clip)};
        if (sides[0].cels.isEmpty())
            return;
        for (DraftClip& side : sides) {
            if (side.cels.isEmpty())
                continue;
            side.loops = clip != clips::land;
            // A lone pose's time only means "hold".
            if (side.cels.size() == 1)
                side.cels.first().ms = std::min(side.cels.first().ms, clip == clips::land ? 400 : 1200);
            moveAnchor(side, m_draft);
        }
        addClip(m_draft, sides[0], sides[1]);
        m_casting.roles.insert(&action, clip);
        m_casting.taken.insert(&action);
    }

    const Script& m_script;
    Poses& m_poses;
    Draft& m_draft;
    Casting m_casting;
};

} // namespace

Casting castRoles(const Script& script, Poses& poses, Draft& draft)
{
    return Caster(script, poses, draft).cast();
}

void addClip(Draft& draft, const DraftClip& left, DraftClip right)
{
    draft.clips.append(left);
    right.name = left.name + "-right";
    if (!right.cels.isEmpty() && right.faces == Facing::Right && left.name != clips::working)
        draft.clips.append(right);
}

} // namespace petyard::convert::shimeji
