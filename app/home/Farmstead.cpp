#include "home/Farmstead.h"

#include "cli/FarmProse.h"
#include "farm/Crew.h"
#include "farm/Days.h"
#include "farm/Record.h"
#include "store/FarmTable.h"

#include <QRandomGenerator>

namespace petyard {
namespace {

void runFarmCommand(const Call& call)
{
    const QStringList& words = call.request.arguments;
    const Result<Farmstead> farmstead = Farmstead::open(*call.home);
    call.reply(farmstead ? farmstead->obey({words.value(0, "status").toLower(), words.mid(1), call.request.options})
                         : Reply::refusal(farmstead.error()));
}

} // namespace

Result<Farmstead> Farmstead::open(Home& home)
{
    Result<farm::Figures> figures = farm::Figures::load(home.folders().farmFigures());
    if (!figures)
        return figures.error();
    return Farmstead(home, std::move(*figures));
}

Result<std::optional<farm::Farm>> Farmstead::load() const
{
    const Result<std::optional<QString>> record = loadFarmRecord(m_home->database());
    if (!record)
        return record.error();
    if (!*record)
        return std::optional<farm::Farm>();
    Result<farm::Farm> stored = farm::fromRecord(**record, m_figures);
    if (!stored)
        return stored.error();
    farm::enrol(*stored, m_home->friends());
    return std::optional(std::move(*stored));
}

Result<farm::Farm> Farmstead::farmFor(const farm::Order& order) const
{
    if (order.action == u"help" || order.action == u"odds")
        return farm::newFarm(m_figures, 0);
    Result<std::optional<farm::Farm>> stored = load();
    if (!stored)
        return stored.error();
    if (*stored)
        return std::move(**stored);
    if (order.action != u"open")
        return Error{Text::tr("The farm is not open. Go through the yard's gate, or run \"petyard farm open\".")};
    bool isSeed = true;
    const quint32 seed =
        order.has("seed") ? order.text("seed").toUInt(&isSeed) : QRandomGenerator::global()->generate();
    if (!isSeed)
        return Error{Text::tr("\"%1\" is not a whole number from %2 to %3.")
                         .arg(shortened(singleLine(order.text("seed")), 40), "0", "4294967295")};
    farm::Farm fresh = farm::newFarm(m_figures, seed);
    farm::enrol(fresh, m_home->friends());
    return fresh;
}

Reply Farmstead::obey(const farm::Order& order) const
{
    if (const Status usage = farm::checkOrder(order); !usage)
        return Reply::wrongUsage(usage.error().message);
    const Result<farm::Farm> before = farmFor(order);
    const Result<farm::Answer> answer = before ? farm::obey(*before, order) : before.error();
    if (!answer)
        return Reply::refusal(answer.error());
    if (answer->changed) {
        // A record that would not open again is never stored.
        const QString record = farm::toRecord(*answer->changed);
        const Result<farm::Farm> reread = farm::fromRecord(record, m_figures);
        const auto save = [&record](Database& database) { return saveFarmRecord(database, record); };
        if (const Status saved = reread ? m_home->write(save) : reread.error(); !saved)
            return Reply::refusal(saved.error());
        m_home->noteFarmChanged();
    }
    return Reply::success(answer->value);
}

Command farmCommand()
{
    using namespace takes;
    return {.verb = "farm",
            .parameters = {optional(many(word("WORD"))), flag("quote"), option("name", "NAME"), option("seed", "N"),
                           option("friendship", "F"), option("mood", "M"), flag("profession"),
                           option("team", "FRIENDS"), flag("cart"), option("horse", "HORSE"), option("cargo", "GOODS"),
                           option("spare", "N"), option("rounds", "N"), option("every", "DAYS")},
            .usage = "[ACTION] [WORD...] [--quote]",
            .summary = Text::tr("Play the farm; \"petyard farm help\" lists its actions"),
            .run = runFarmCommand,
            .prose = farmProse};
}

} // namespace petyard
