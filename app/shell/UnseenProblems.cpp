#include "shell/UnseenProblems.h"

namespace petyard {

UnseenProblems::UnseenProblems(App& app, Windows& windows) : m_app(app), m_windows(windows)
{
    connect(&app, &App::problem, this, &UnseenProblems::take);
    connect(&app.stage(), &Stage::stepped, this, &UnseenProblems::sayIfInSight);
    connect(&windows, &Windows::opened, this, [this] {
        m_forBubble.reset();
        if (const std::optional<Problem> problem = std::exchange(m_forWindow, std::nullopt))
            emit m_app.problem(problem->title, problem->details);
    });
}

void UnseenProblems::take(const QString& title, const QString& details)
{
    const QQuickWindow* window = m_windows.current() != nullptr ? m_windows.current() : m_windows.workbench();
    if (window == nullptr)
        m_forWindow = {title, details};
    if (window == nullptr || window->visibility() == QWindow::Minimized)
        m_forBubble = {title, details};
    sayIfInSight();
}

void UnseenProblems::sayIfInSight()
{
    if (!m_forBubble)
        return;
    Stage& stage = m_app.stage();
    const auto speaker = std::ranges::find_if(stage.actors(), [&stage](const auto& actor) {
        return actor->place() == Place::Desktop && actor->hasArrived() && stage.keepsCompany(*actor);
    });
    if (speaker == stage.actors().end())
        return;
    const QString text = m_forBubble->title + QChar::LineSeparator + m_forBubble->details;
    m_forBubble.reset();
    stage.say((*speaker)->id(), text);
}

} // namespace petyard
