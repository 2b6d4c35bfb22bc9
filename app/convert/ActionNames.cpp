#include "convert/ActionNames.h"

#include "core/Text.h"
#include "petfile/ClipEntry.h"

#include <QRegularExpression>

namespace petyard::convert {
namespace {

/// Each clip's usual names, the most fitting first.
const QList<std::pair<QString, QStringList>>& usualNames()
{
    using namespace clips;
    const auto row = [](const QString& clip, const char* names) { return std::pair(clip, QString(names).split(' ')); };
    static const QList table{row(idle, "idle idling stand standing default breathe breathing"),
                             row(walk, "walk walking move moving"),
                             row(run, "run running dash sprint walk-fast gallop"),
                             row(sit, "sit sitting sit-down"),
                             row(perch, "perch"),
                             row(lie, "lie lying lie-down lying-down lay laying sprawl"),
                             row(clips::sleep, "sleep sleeping asleep nap"),
                             row(stretch, "stretch stretching yawn wake wake-up"),
                             row(carried, "carried drag dragged dragging held picked-up"),
                             row(struggle, "struggle"),
                             row(fall, "fall falling fall-from-grab"),
                             row(land, "land landing"),
                             row(climb, "climb climbing wallclimb wall-climb wallgrab wall-grab walldig wallnap"),
                             row(hang, "hang hanging ceiling"),
                             row(lean, "lean"),
                             row(eat, "eat eating"),
                             row(petted, "petted petting pat purr"),
                             row(play, "play playing with-ball"),
                             row(dance, "dance dancing"),
                             row(hold, "hold"),
                             row(poked, "poked poke hurt"),
                             row(sulk, "sulk angry"),
                             row(waving, "waving wave hello greet swipe"),
                             row(jumping, "jumping jump hop bounce"),
                             row(failed, "failed fail sad cry error"),
                             row(waiting, "waiting wait"),
                             row(working, "working work typing busy"),
                             row(review, "review happy cheer success")};
    return table;
}

/// These make no sense on the floor, or without going anywhere.
bool makesTrick(const QString& clip)
{
    return !QStringList{clips::walk, clips::run, clips::carried, clips::fall, clips::climb, clips::hang}.contains(clip);
}

} // namespace

QStringList wordsIn(const QString& name)
{
    static const QRegularExpression joints(R"([^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d+$))");
    QStringList words = name.left(4 * maxEntryName).split(joints, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

QString clipCalled(const QString& words)
{
    for (const auto& [clip, names] : usualNames()) {
        if (names.contains(words))
            return clip;
    }
    return {};
}

void nameClips(QList<DraftClip>& drawn)
{
    for (DraftClip& clip : drawn)
        clip.name = wordsIn(clip.name).join('-');
    const auto has = [&drawn](const QString& name) {
        return std::ranges::find(drawn, name, &DraftClip::name) != drawn.end();
    };
    // In Codex's words, the two runs are the walk, and the plain one is being busy.
    if (has(clips::walkLeft) || has(clips::walkRight)) {
        const bool hasWalk = has("walk") || has("walk-left") || has("walk-right");
        for (DraftClip& clip : drawn) {
            if (withoutSide(clip.name) == "running" && !hasWalk)
                clip.name = clip.name == "running" ? "working" : "walk" + clip.name.mid(clip.name.indexOf('-'));
        }
    }
    QList<DraftClip> named;
    for (const auto& [role, names] : usualNames()) {
        for (const QString& usual : names) {
            const qsizetype before = named.size();
            for (const QString side : {"", "-left", "-right"}) {
                const auto found = std::ranges::find(drawn, usual + side, &DraftClip::name);
                if (found == drawn.end() || (role == clips::working && named.size() > before))
                    continue;
                DraftClip& clip = named.emplace_back(drawn.takeAt(found - drawn.begin()));
                clip.name = role == clips::working ? role : role + side;
                clip.faces = fromName<Facing>(side.mid(1)).value_or(clip.faces);
            }
            if (named.size() > before)
                break;
        }
    }
    for (DraftClip& clip : drawn) {
        if (makesTrick(clipCalled(withoutSide(clip.name)))) {
            clip.name = freeTrickName(clip.name, named);
            named.append(clip);
        }
    }
    drawn = named;
}

QString freeTrickName(const QString& wanted, const QList<DraftClip>& taken)
{
    const QString visible = visibleLine(shortened(singleLine(wanted), maxEntryName - 10));
    const QString stem = visible.isEmpty() ? "trick" : visible;
    QString name = stem;
    for (int number = 2; isKnownClip(withoutSide(name)) || name == "come" ||
                         std::ranges::find(taken, name, &DraftClip::name) != taken.end();
         ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

} // namespace petyard::convert
