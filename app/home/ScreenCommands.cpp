#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Lookup.h"
#include "home/Reports.h"

namespace petyard::handlers {
namespace {

constexpr int longestSaying = 2000;

/// Refuses the call if no app is running.
bool hasScreen(const Call& call)
{
    if (call.app == nullptr)
        call.reply(Reply::refusal({Text::tr("Petyard is not running.")}));
    return call.app != nullptr;
}

Status setHidden(Home& home, bool hidden)
{
    Settings settings = home.settings();
    const Status changed = settings.set("hidden", hidden ? "true" : "false");
    return changed ? home.save(settings) : changed;
}

void answerWith(const Call& call, const Status& status)
{
    call.reply(status ? Reply::success() : Reply::refusal(status.error()));
}

void address(const Call& call, const std::function<void(const QString&)>& direction)
{
    if (!hasScreen(call))
        return;
    const Result<Friend> pal = addressee(*call.home, call.request.options);
    if (!pal)
        return answerWith(call, pal.error());
    direction(pal->id);
    call.reply(Reply::success(reportShowing(*pal, call.app->shows(pal->id))));
}

} // namespace

void open(const Call& call)
{
    if (!hasScreen(call))
        return;
    call.app->open(fromName<Mode>(call.request.arguments.value(0)));
    call.reply(Reply::success());
}

void quit(const Call& call)
{
    if (call.app != nullptr)
        call.app->quit();
    call.reply(Reply::success());
}

void preview(const Call& call)
{
    if (!hasScreen(call))
        return;
    call.app->preview(call.request.arguments.first());
    call.reply(Reply::success());
}

void hide(const Call& call)
{
    answerWith(call, setHidden(*call.home, true));
}

void show(const Call& call)
{
    answerWith(call, setHidden(*call.home, false));
}

void recall(const Call& call)
{
    if (!hasScreen(call))
        return;
    const Status shown = setHidden(*call.home, false);
    if (shown)
        call.app->recall();
    answerWith(call, shown);
}

void where(const Call& call)
{
    if (hasScreen(call))
        call.reply(Reply::success(call.app->whereabouts()));
}

void say(const Call& call)
{
    const QString text = singleLine(call.request.arguments.join(' '));
    if (text.isEmpty())
        return answerWith(call, Error{Text::tr("There is nothing to say.")});
    if (characterCount(text) > longestSaying)
        return answerWith(call, Error{Text::tr("That is over the limit of %1 characters.").arg(longestSaying)});
    address(call, [&](const QString& id) { call.app->say(id, text); });
}

void react(const Call& call)
{
    const State state = sameWords(call.request.arguments.first(), "jump") ? State::Jumping : State::Waving;
    address(call, [&](const QString& id) { call.app->react(id, state); });
}

} // namespace petyard::handlers
