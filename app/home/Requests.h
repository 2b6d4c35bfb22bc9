#pragma once

#include "core/Text.h"
#include "home/Home.h"
#include "home/RunningApp.h"

// A typed request is a struct with one of
//     Result<Answer> run(const Context&) const;             which answers at once, or
//     void run(const Context&, const Then<Answer>&) const;  which answers exactly once, perhaps later.
// It validates, commits, updates memory, then signals. To give it a verb, see Commands.h.
namespace petyard {

struct Context {
    Home* home = nullptr;      ///< Null for a request that needs nothing, or can do without.
    RunningApp* app = nullptr; ///< Null when no app is running.
    Error whyNoHome;           ///< What kept the data from opening.
};

template <typename Answer>
using Then = std::function<void(const Result<Answer>&)>;

/// How C++ runs a request. One that may answer later takes a `Then`.
template <typename Typed, typename... Later>
auto perform(const Context& context, const Typed& request, const Later&... then)
{
    if (context.home != nullptr)
        context.home->watchDatabase();
    return request.run(context, then...);
}

/// The same for one that nobody is waiting for: a refusal goes to the troubles, and leaves the answer empty.
template <typename Typed>
auto performUnasked(Home& home, const Typed& request)
{
    auto answer = perform({&home}, request);
    if (!answer)
        home.troubles().report(Text::tr("That could not be saved"), answer.error().message);
    return answer ? std::optional(*answer) : std::nullopt;
}

} // namespace petyard
