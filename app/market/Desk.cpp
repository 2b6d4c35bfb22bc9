#include "market/Desk.h"

#include "farm/trade/Exchange.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Soundness.h"

#include <QRegularExpression>

namespace petyard::market {
namespace {

using farm::Objection;

constexpr int mostMembers = 500;

/// Commands take these words where they take a name.
bool isReserved(const QString& name)
{
    static const QRegularExpression words(R"(^(anyone|you|f\d+)$)", QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

} // namespace

const farm::Member* memberCalled(const farm::Exchange& exchange, const QString& nameOrId)
{
    const auto found = std::ranges::find_if(exchange.members, [&nameOrId](const farm::Member& member) {
        return !member.gone && (member.id == nameOrId || sameWords(member.name, singleLine(nameOrId)));
    });
    return found == exchange.members.end() ? nullptr : &*found;
}

QString Desk::memberWith(const QString& token) const
{
    return book.text("SELECT member FROM tokens WHERE hash = ?", {hashOf(token)});
}

farm::Tidings Desk::admit(const QString& token, const farm::Knock& knock)
{
    constexpr qsizetype shortestToken = 32;
    if (token.size() < shortestToken)
        return {.objection = Objection::Malformed};
    const Database::Row invitation =
        book.query("SELECT member, used_by FROM invitations WHERE hash = ?", {hashOf(knock.invitation)}).value(0);
    QString member = memberWith(token);
    // The answer to its first knock was lost.
    if (!member.isEmpty() && invitation["used_by"] == hashOf(token))
        return {.market = book.id(), .member = member};
    if (!member.isEmpty() || invitation.isEmpty() || !invitation["used_by"].toString().isEmpty())
        return {.objection = Objection::Invitation};
    member = invitation["member"].toString();
    if (!knock.membership.isEmpty() && knock.membership != farm::membershipOf(book.id(), member))
        return {.objection = Objection::Invitation};
    if (member.isEmpty()) {
        if (!farm::isSoundName(knock.name, farm::longestFarmName) || isReserved(knock.name) ||
            memberCalled(exchange, knock.name) != nullptr)
            return {.objection = Objection::NameTaken};
        if (std::ranges::count(std::as_const(exchange.members), false, &farm::Member::gone) >= mostMembers)
            return {.objection = Objection::TooMany};
        member = QString("f%1").arg(exchange.members.size() + 1);
        exchange.members[member] = {member, knock.name};
        ++exchange.revision;
    }
    book.query("REPLACE INTO tokens VALUES (?, ?)", {member, hashOf(token)});
    book.query("UPDATE invitations SET used_by = ? WHERE hash = ?", {hashOf(token), hashOf(knock.invitation)});
    return {.market = book.id(), .member = member};
}

farm::Tidings Desk::sync(const QString& member, const farm::Postbag& postbag)
{
    const farm::Member self = exchange.members.value(member);
    if (postbag.answered > self.last)
        return {.objection = Objection::MarketBehind};
    int number = postbag.answered;
    const auto isInTurn = [&number](const farm::Entry& entry) { return entry.number == ++number; };
    if (postbag.answered < 0 || std::ssize(postbag.outbox) > farm::mostEntriesSent ||
        !std::ranges::all_of(postbag.outbox, isInTurn))
        return {.objection = Objection::Malformed};

    std::vector<farm::Entry> history = book.historyOf(member, postbag.answered, farm::mostEntriesSent);
    for (size_t index = 0; index < postbag.outbox.size(); ++index) {
        const farm::Entry& sent = postbag.outbox[index];
        // A farm that has missed something must hear of it before it does anything new.
        if (index < history.size() ? history[index].slip != sent.slip : exchange.members.value(member).gone)
            break;
        if (index < history.size())
            continue;
        const farm::Answered answered = answer(rules, exchange, member, sent.slip);
        exchange = answered.exchange;
        history.push_back({sent.number, sent.slip, answered.receipt});
        book.query("INSERT INTO history VALUES (?, ?, ?)",
                   {member, sent.number, QString::fromUtf8(encoded(history.back()))});
    }
    const farm::Member now = exchange.members.value(member);
    return {.objection = now.gone ? Objection::Removed : Objection::None,
            .market = book.id(),
            .member = member,
            .history = history,
            .outlook = now.gone ? farm::Outlook{.revision = exchange.revision, .last = now.last}
                                : outlookFor(exchange, member)};
}

} // namespace petyard::market
