#include "home/yard/SurpriseCommands.h"

#include "core/Labels.h"
#include "home/Lookup.h"
#include "home/chat/Turn.h"
#include "life/Surprises.h"

#include <QJsonArray>

namespace petyard {
namespace {

SurpriseWords wordsOfWish(const QString& subject, const QString& name)
{
    const QString kind = subject.section(' ', 0, 0);
    const QString what = subject.section(' ', 1);
    if (const std::optional<Snack> snack = fromName<Snack>(what); snack && kind == "snack")
        return {Text::tr("%1 fancies a snack").arg(name), Text::tr("Under Toys: %1").arg(labelOf(*snack)),
                "snack-" + what + "-0"};
    if (const std::optional<ToyKind> toy = fromName<ToyKind>(what))
        return {Text::tr("%1 would like to play").arg(name), Text::tr("Under Toys: %1").arg(labelOf(*toy)),
                toy == ToyKind::Ball ? "toy-ball-0" : "toy-" + what};
    if (what == "fish")
        return {Text::tr("%1 would like to catch a fish").arg(name), Text::tr("Choose them, and click the pond."),
                "prop-rod"};
    if (what == "bug")
        return {Text::tr("%1 would like to catch a bug").arg(name), Text::tr("Choose them, and then Net."), "prop-net"};
    if (what == "flower")
        return {Text::tr("%1 would love a flower").arg(name), Text::tr("Choose them, and pick one in bloom."),
                "flower-pansy"};
    if (kind == "photo")
        return {Text::tr("%1 would like a photo taken").arg(name), Text::tr("Press Photo while they are in the yard."),
                "gift-pinwheel"};
    return {Text::tr("%1 feels like dancing").arg(name), Text::tr("Choose them, and then Ask."), "gift-windchime"};
}

QJsonArray reportOf(const Home& home, bool areLetters)
{
    QJsonArray list;
    for (const auto& [surprise, words] : shownSurprises(home)) {
        if (areLetters ? surprise.kind != Surprise::Kind::Letter : surprise.isDone)
            continue;
        list.append(QJsonObject{{"number", surprise.number},
                                {"day", surprise.day.toString(Qt::ISODate)},
                                {"kind", nameOf(surprise.kind)},
                                {"from", surprise.friendName},
                                {"title", words.title},
                                {"text", words.details},
                                {"done", surprise.isDone}});
    }
    return list;
}

void runToday(const Call& call)
{
    if (call.request.arguments.isEmpty())
        return call.answer(BringSurprise{}, [home = call.home](Done) { return reportOf(*home, false); });
    if (call.request.arguments.size() != 2)
        return call.reply(Reply::wrongUsage(Text::tr("An argument is missing.")));
    const Result<Friend> pal = addressee(*call.home, call.option("friend"));
    if (!pal)
        return call.reply(Reply::refusal(pal.error()));
    call.answer(OpenSurprise{call.word(1).toInt(), pal->id},
                [](const std::optional<Find>& find) { return find ? QJsonValue(report(*find)) : QJsonValue(); });
}

QString surprisesProse(const QJsonValue& value)
{
    if (!value.isArray())
        return fieldsOfValue(value);
    QString text;
    const QJsonArray list = value.toArray();
    for (const QJsonValue each : list)
        text += QString("%1. %2 (%3)\n   %4\n")
                    .arg(wordOf(each["number"]), wordOf(each["title"]), wordOf(each["day"]), wordOf(each["text"]));
    return text.isEmpty() ? Text::tr("Nothing is waiting. Each day brings something small.") + '\n' : text;
}

} // namespace

Status BringSurprise::run(const Context& context) const
{
    Home& home = *context.home;
    const QDate today = home.clock().now().date();
    QList<Friend> here = home.friends();
    here.removeIf(std::mem_fn(&Friend::dismissed));
    if (here.isEmpty() || !isSurpriseDue(home.keepsakes(), today))
        return Done{};
    const Result<Repertoire> repertoire = Repertoire::load(home.folders().lines());
    if (!repertoire)
        return repertoire.error();
    Keepsakes keepsakes = home.keepsakes();
    const Friend& pal = here[QRandomGenerator(static_cast<quint32>(today.toJulianDay())).bounded(here.size())];
    addSurprise(keepsakes, home.catalog(), pal, repertoire->lettersBy(speakerFor(home, pal)), home.season(), today);
    return home.save(keepsakes);
}

Result<std::optional<Find>> OpenSurprise::run(const Context& context) const
{
    Home& home = *context.home;
    Keepsakes keepsakes = home.keepsakes();
    const auto surprise = std::ranges::find(keepsakes.surprises, number, &Surprise::number);
    if (surprise == keepsakes.surprises.end() || surprise->isDone)
        return Error{Text::tr("Nothing of that number is waiting.")};
    if (surprise->kind == Surprise::Kind::Wish)
        return Error{Text::tr("A wish is granted by doing what it asks.")};
    surprise->isDone = true;
    const Species* species = home.catalog().pictured(surprise->subject);
    if (species == nullptr) {
        const Status saved = home.save(keepsakes);
        return saved ? Result<std::optional<Find>>(std::nullopt) : saved.error();
    }
    const Result<Find> find = addToAlbum(home, keepsakes, {*species}, friendId, Kindness::Catch);
    return find ? Result<std::optional<Find>>(*find) : find.error();
}

QList<std::pair<Surprise, SurpriseWords>> shownSurprises(const Home& home)
{
    const Result<Repertoire> repertoire = Repertoire::load(home.folders().lines());
    QList<std::pair<Surprise, SurpriseWords>> shown;
    for (Surprise surprise : home.keepsakes().surprises) {
        const Friend* pal = home.findFriend(surprise.friendId);
        surprise.friendName = pal != nullptr ? pal->name : surprise.friendName;
        if (surprise.kind == Surprise::Kind::Letter) {
            shown.prepend({surprise,
                           {Text::tr("A letter from %1").arg(surprise.friendName),
                            repertoire ? repertoire->letter(surprise.subject) : repertoire.error().message, "letter"}});
        } else if (surprise.kind == Surprise::Kind::Find) {
            shown.prepend(
                {surprise,
                 {Text::tr("Something is buried"), Text::tr("There is a fresh mound on the lawn."), "mound"}});
        } else if (surprise.kind == Surprise::Kind::Visitor) {
            shown.prepend(
                {surprise,
                 {Text::tr("Somebody has come to visit"), Text::tr("They are in no hurry."), surprise.subject}});
        } else if (pal != nullptr && !pal->dismissed) {
            shown.prepend({surprise, wordsOfWish(surprise.subject, pal->name)});
        }
    }
    return shown;
}

QList<Command> surpriseCommands()
{
    using namespace takes;
    return {{.verb = "today",
             .parameters = {optional(oneOf({"open"})), optional(word("NUMBER")), option("friend", "FRIEND")},
             .summary = Text::tr("List what is waiting in the yard, or open one"),
             .run = runToday,
             .prose = surprisesProse},
            {.verb = "letters",
             .summary = Text::tr("Read your friends' letters"),
             .run =
                 [](const Call& call) {
                     call.answer(BringSurprise{}, [home = call.home](Done) { return reportOf(*home, true); });
                 },
             .prose = surprisesProse}};
}

} // namespace petyard
