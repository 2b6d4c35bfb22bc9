#include "convert/shimeji/Mascot.h"

#include "convert/shimeji/Stock.h"
#include "convert/shimeji/Tricks.h"
#include "core/Text.h"
#include "petfile/ImageFile.h"

#include <QDir>

namespace petyard::convert::shimeji {
namespace {

constexpr int lastUsefulFrame = 33;

Checked<Element> actionsOf(const Character& character)
{
    if (!character.actions.isEmpty())
        return readXml(character.actions);
    // The first may be only a thumbnail.
    QSize size(128, 128);
    for (int number = 3; number >= 1; --number) {
        const Checked<QString> path = findInside(character.frames, QString("shime%1.png").arg(number));
        if (const Checked<QSize> probed = path ? probeImage(*path, pictureLimits) : path.error()) {
            size = *probed;
            break;
        }
    }
    return stockActions(size);
}

/// One that is broken costs only what it would have added.
Element optionalXml(const QString& path, Draft& draft)
{
    const Checked<Element> root = path.isEmpty() ? Element() : readXml(path);
    if (!root)
        draft.warnings.append(root.error().asWarning());
    return root ? *root : Element();
}

void addCredit(const Element& info, Draft& draft)
{
    const Element* named = info.allBelow("Name").value(0);
    if (named != nullptr && !visibleLine(named->text).isEmpty())
        draft.name = shortened(visibleLine(named->text), 80);
    for (const auto& [tag, key] : {std::pair("Artist", "creator"),
                                   {"Scripter", "scripter"},
                                   {"Commissioner", "commissioner"},
                                   {"Support", "support"}}) {
        QStringList people;
        for (const Element* person : info.allBelow(tag)) {
            people.append((*person)["Name"]);
            if (!(*person)["URL"].isEmpty())
                draft.manifest["source"].emplace(person->tag == "Artist" ? "url" : std::string(key) + "Url",
                                                 (*person)["URL"].left(300).toStdString());
        }
        people.removeAll(QString());
        if (!people.isEmpty())
            draft.manifest["source"][key] = someOf(people).toStdString();
    }
}

QStringList skippedKinds(const Script& script, const Character& character)
{
    QMap<Skipped, QStringList> names;
    for (const Element* action : script.actions())
        names[whySkipped(*action)].append((*action)["Name"]);
    if (character.actions.isEmpty() && findInside(character.frames, QString("shime%1.png").arg(lastUsefulFrame + 1)))
        names[Skipped::Windows] = names[Skipped::Breeding] = {};
    QStringList kinds;
    if (names.contains(Skipped::Breeding))
        kinds << Text::tr("breeding");
    if (names.contains(Skipped::Windows))
        kinds << Text::tr("carrying and throwing windows");
    if (names.contains(Skipped::Links))
        kinds << Text::tr("opening links");
    if (names.contains(Skipped::Others))
        kinds << Text::tr("actions that need its own program (%1)").arg(someOf(names[Skipped::Others]));
    if (script.hasScripts())
        kinds << Text::tr("scripts, which Petyard never runs");
    return kinds;
}

} // namespace

Checked<Draft> readCharacter(const Character& character)
{
    Checked<Element> actions = actionsOf(character);
    if (!actions)
        return actions.error();
    const Script script(std::move(*actions));
    Draft draft{.name = character.name, .format = Format::Shimeji, .credits = character.credits};
    addCredit(optionalXml(character.info, draft), draft);
    Poses poses(character);
    const Casting casting = castRoles(script, poses, draft);
    const QStringList unplaced = addTricks(script, optionalXml(character.behaviours, draft), casting, poses, draft);
    poses.addWarnings(draft);
    if (draft.clips.isEmpty()) {
        Finding cause = draft.warnings.value(0, {FindingCode::XmlSyntax, QFileInfo(character.actions).fileName(),
                                                 Text::tr("it has no action with a pose that Petyard can show.")});
        cause.isError = true;
        return cause;
    }

    QStringList leftOut = skippedKinds(script, character);
    if (!unplaced.isEmpty())
        leftOut << Text::tr("actions that Petyard has no place for (%1)").arg(someOf(unplaced));
    if (!poses.stockFrames().isEmpty())
        leftOut << Text::tr("frames that still show the white stock mascot (%1)").arg(someOf(poses.stockFrames()));
    if (!poses.unusableSounds().isEmpty())
        leftOut << Text::tr("sounds that are missing, too long or not WAV (%1)").arg(someOf(poses.unusableSounds()));
    if (!leftOut.isEmpty())
        draft.warn(FindingCode::LeftOut, {}, Text::tr("Left out: %1.").arg(leftOut.join("; ")));
    return draft;
}

QString imageName(const QString& written)
{
    return written.startsWith('/') || written.startsWith('\\') ? written.mid(1) : written;
}

} // namespace petyard::convert::shimeji
