#include "home/memory/Recall.h"

#include "core/Labels.h"
#include "core/Text.h"

#include <QLocale>

namespace petyard {
namespace {

/// Of each kind, in a line or a prompt.
constexpr int mostRecalled = 3;
/// After this, an absence is no longer news.
constexpr int absenceFreshDays = 3;

template <typename Enum>
QString labelFor(const QString& word)
{
    const std::optional<Enum> value = fromName<Enum>(word);
    return value ? labelOf(*value) : word;
}

/// In English, as the rest of a prompt is.
QString promptLineOf(MemoryKind kind, const QString& subjects)
{
    constexpr std::array lines{"Their name: %1",
                               "Their birthday: %1",
                               "They like: %1",
                               "They dislike: %1",
                               "Days spent together: %1",
                               "Days of their recent absence, which you do not hold against them: %1",
                               "Flowers that they gave you: %1",
                               "Caught together: %1",
                               "Dug up together: %1",
                               "Visitors to the yard: %1",
                               "Snacks that they gave you: %1",
                               "Toys that they brought you: %1",
                               "Tricks that you did for them: %1",
                               "Festivals shared: %1",
                               "They took a photo of you on: %1"};
    return QString(lines.at(static_cast<size_t>(kind))).arg(subjects);
}

} // namespace

QString subjectOf(const Memory& memory, const Catalog& catalog)
{
    switch (memory.kind) {
    case MemoryKind::Birthday:
        return QLocale().toString(QDate::fromString("2000-" + memory.what, Qt::ISODate), Text::tr("d MMMM"));
    case MemoryKind::Gift:
    case MemoryKind::Catch:
    case MemoryKind::Find:
    case MemoryKind::Visitor: {
        const Species* species = catalog.pictured(memory.what);
        const GiftKind* gift = catalog.gift(memory.what);
        return species != nullptr ? species->name : gift != nullptr ? gift->name : memory.what;
    }
    case MemoryKind::Snack:
        return labelFor<Snack>(memory.what);
    case MemoryKind::Toy:
        return labelFor<ToyKind>(memory.what);
    case MemoryKind::Festival:
        return labelFor<Festival>(memory.what);
    case MemoryKind::Trick:
        return labelOfTrick(memory.what);
    case MemoryKind::Photo:
        return QLocale().toString(QDateTime::fromMSecsSinceEpoch(memory.at).date(), Text::tr("d MMMM"));
    default:
        return memory.what;
    }
}

QString labelOf(MemoryKind kind)
{
    const QStringList labels{
        Text::tr("Your name"),       Text::tr("Your birthday"),       Text::tr("You like"),
        Text::tr("You dislike"),     Text::tr("Days together"),       Text::tr("Days apart, last time"),
        Text::tr("You gave them"),   Text::tr("Caught together"),     Text::tr("Dug up together"),
        Text::tr("A visitor"),       Text::tr("A snack from you"),    Text::tr("A toy from you"),
        Text::tr("A trick for you"), Text::tr("A festival together"), Text::tr("You took a photo")};
    return labels.at(static_cast<int>(kind));
}

void recall(Speaker& speaker, const QList<Memory>& memories, const Catalog& catalog)
{
    QMap<MemoryKind, QStringList> subjects;
    for (const Memory& memory : memories) {
        const bool isStale = memory.kind == MemoryKind::Absence &&
                             QDateTime::fromMSecsSinceEpoch(memory.at).daysTo(speaker.now) > absenceFreshDays;
        const QString subject = subjectOf(memory, catalog);
        if (!isStale && subjects.value(memory.kind).size() < (memory.isOnlyOne() ? 1 : mostRecalled))
            subjects[memory.kind].append(subject);
    }
    for (const auto& [kind, latest] : subjects.asKeyValueRange()) {
        speaker.memories.append(promptLineOf(kind, latest.join(", ")));
        const bool isThing = kind >= MemoryKind::Gift && kind <= MemoryKind::Trick;
        speaker.facts[nameOf(kind)] = isThing ? latest.first().toLower() : latest.first();
    }
    QHash<QString, QString>& facts = speaker.facts;
    facts["you"] = facts.take("name");
    facts["all-likes"] = subjects[MemoryKind::Likes].join(Text::tr(", "));
    // "1 days" is nothing to say.
    if (facts["days"].toInt() < 2)
        facts.remove("days");

    const Tastes tastes = catalog.tastesOf(speaker.pet);
    const Species* flower = catalog.find(Chapter::Flowers, tastes.flower);
    facts["best-snack"] = labelOf(tastes.snack).toLower();
    facts["best-flower"] = flower != nullptr ? flower->name.toLower() : QString();
    speaker.memories.append(QString("Your own favourites: %1, %2").arg(facts["best-snack"], facts["best-flower"]));
    facts["season"] = labelOf(speaker.scenery.season).toLower();
    facts["today"] = speaker.scenery.festival ? labelOf(*speaker.scenery.festival) : QString();
}

} // namespace petyard
