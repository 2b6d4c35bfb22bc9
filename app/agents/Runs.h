#pragma once

#include "core/Clock.h"

#include <QObject>

namespace petyard {

/// What the coding agents are doing now. It lives in memory only.
class Runs : public QObject {
    Q_OBJECT

public:
    explicit Runs(const Clock& clock);

private:
    const Clock& m_clock;
};

} // namespace petyard
