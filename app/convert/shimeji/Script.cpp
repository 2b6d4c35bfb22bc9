#include "convert/shimeji/Script.h"

#include <QRegularExpression>

namespace petyard::convert::shimeji {

Script::Script(Element mascot) : m_mascot(std::move(mascot))
{
    for (const Element* list : m_mascot.all("ActionList")) {
        for (const Element* action : list->all("Action")) {
            if (const QString name = (*action)["Name"].toLower(); !name.isEmpty() && !m_byName.contains(name))
                m_byName[name] = m_actions.emplace_back(action);
        }
    }
}

QList<Script::Use> Script::usesOf(const Element* action) const
{
    QList<const Element*> above;
    QList<Use> uses;
    // References that fan out would otherwise take for ever.
    int visitsLeft = 128;
    if (action != nullptr)
        gather(*action, {}, above, uses, visitsLeft);
    return uses;
}

void Script::gather(const Element& action, const QString& duration, QList<const Element*>& above, QList<Use>& uses,
                    int& visitsLeft) const
{
    if (above.contains(&action) || --visitsLeft < 0)
        return;
    if (hasPoses(action) || whySkipped(action) != Skipped::No) {
        uses.append({&action, duration.isEmpty() ? action["Duration"] : duration});
        return;
    }
    above.append(&action);
    const qsizetype before = uses.size();
    for (const Element& child : action.children) {
        const Element* next = child.tag == "ActionReference" ? find(child["Name"]) : &child;
        if (next != nullptr && next->tag == "Action")
            gather(*next, child["Duration"], above, uses, visitsLeft);
        if (visitsLeft < 0 || (action["Type"] == "Select" && uses.size() > before))
            break;
    }
    above.removeLast();
}

bool Script::hasScripts() const
{
    const QList<const Element*> places = m_mascot.allBelow("Action") + m_mascot.allBelow("ActionReference") +
                                         m_mascot.allBelow("Animation") + m_mascot.allBelow("Pose");
    return std::ranges::any_of(places, [](const Element* element) {
        return std::ranges::any_of(element->attributes,
                                   [](const QString& value) { return value.contains("${") || value.contains("#{"); });
    });
}

QString classOf(const Element& action)
{
    return action["Class"].section('.', -1);
}

Skipped whySkipped(const Element& action)
{
    static const QStringList types{"", "Stay", "Move", "Animate", "Sequence", "Select", "Embedded"};
    static const QStringList classes{"",       "Fall", "Jump", "Dragged", "Regist",       "Resist", "Look",
                                     "Offset", "Stay", "Move", "Animate", "MoveWithTurn", "Turn",   "Mute"};
    static const QRegularExpression breeding("^(PullUpShimeji|Divide|引っこ抜く|分裂)\\d$");
    const QString kind = classOf(action);
    if (kind.startsWith("Breed") || action["Name"].contains(breeding))
        return Skipped::Breeding;
    if (kind.endsWith("IE"))
        return Skipped::Windows;
    if (action["Type"] == "OpenURL" || kind == "OpenURL" || action.attributes.contains("URL"))
        return Skipped::Links;
    return types.contains(action["Type"]) && classes.contains(kind) ? Skipped::No : Skipped::Others;
}

bool hasPoses(const Element& action)
{
    return std::ranges::find(action.children, QString("Animation"), &Element::tag) != action.children.end();
}

bool suitsFloor(const Element& action)
{
    static const QStringList inTheAir{"Fall", "Jump", "Dragged", "Regist", "Resist"};
    return action["BorderType"] != "Wall" && action["BorderType"] != "Ceiling" && !inTheAir.contains(classOf(action));
}

} // namespace petyard::convert::shimeji
