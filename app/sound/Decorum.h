#pragma once

#include "core/Clock.h"

#include <QHash>

namespace petyard {

/// Keeps a crowd from making a din.
class Decorum {
public:
    enum class Cause {
        User,   ///< It answers the user's hand, so the chatter of others never crowds it out.
        Friend, ///< All such sounds share an allowance, and grow softer as it runs out.
        Trifle, ///< The same for one of a run, such as a ball's bounces. It takes less of the allowance.
    };

    /// How loud a sound may be now, or 0. It is not heard within `gap` of the last of its kind.
    double admit(const QString& kind, Millis gap, Cause cause, Millis now);

private:
    QHash<QString, Millis> m_quietUntil;
    Millis m_spentUntil = 0;
};

} // namespace petyard
