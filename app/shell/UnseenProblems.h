#pragma once

#include "shell/Windows.h"

namespace petyard {

/// Tells of a problem that no window is there to show: in a desktop friend's bubble as soon as one is in sight, and in
/// full in the next window that opens.
class UnseenProblems : public QObject {
public:
    UnseenProblems(App& app, Windows& windows);

private:
    struct Problem {
        QString title;
        QString details;
    };

    void take(const QString& title, const QString& details);
    void sayIfInSight();

    App& m_app;
    Windows& m_windows;
    std::optional<Problem> m_forBubble;
    std::optional<Problem> m_forWindow;
};

} // namespace petyard
