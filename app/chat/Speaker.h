#pragma once

#include "core/Friend.h"
#include "core/Pet.h"
#include "core/Scenery.h"

#include <QHash>

namespace petyard {

/// All that shapes what a friend says, by script or by model.
struct Speaker {
    Friend pal;
    Pet pet; ///< Empty while the friend is parked.
    Scenery scenery;
    QDateTime now;
    QString guest; ///< The name of the friend whom it is talking to; empty if that is the user.
    /// What it knows, by the placeholder that stands for each in a line. Another friend is told none of it.
    QHash<QString, QString> facts = {};
    QStringList memories = {}; ///< The same, a sentence each, for a model.
    QString doing = {};        ///< As a line's condition names it.
    QString news = {};         ///< The kind of surprise that waits.
};

} // namespace petyard
