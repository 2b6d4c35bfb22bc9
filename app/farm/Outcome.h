#pragma once

#include "farm/State.h"
#include "farm/trade/Invitation.h"

#include <QJsonObject>
#include <QStringList>

#include <functional>

namespace petyard::farm {

struct Farm;

/// What leaves the farm for the rest of the app, in the same commit.
struct Delivery {
    Bounty sort = Bounty::Furniture;
    QString id;
    int count = 1;
    QString friendId;
};

/// What an action says of itself. It is worded in the present, since a quote shows it before it has happened.
struct Outcome {
    Outcome(QString words, QStringList cautions = {}, QJsonObject particulars = {})
        : message(std::move(words)), warnings(std::move(cautions)), details(std::move(particulars))
    {
    }

    QString message;
    /// The small print under the message, a line each.
    QStringList terms;
    QStringList warnings;
    /// More keys for `--json`.
    QJsonObject details;
    /// Only where more days pass than the farm keeps notes of.
    std::optional<QList<Note>> notes;
    std::optional<Delivery> delivery;
    /// The time that is left to pass, once the market has been asked.
    std::function<Outcome(Farm&)> rest;
    /// The invitation and the name with which to join a market.
    std::optional<std::pair<Invitation, QString>> joining;
    /// The farm as it was must be backed up first.
    bool replacesFarm = false;
};

} // namespace petyard::farm
