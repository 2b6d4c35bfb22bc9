#pragma once

#include <QJsonObject>
#include <QStringList>

namespace petyard::farm {

/// What an action says of itself. It is worded in the present, since a quote shows it before it has happened.
struct Outcome {
    Outcome(QString words, QStringList cautions = {}, QJsonObject particulars = {})
        : message(std::move(words)), warnings(std::move(cautions)), details(std::move(particulars))
    {
    }

    QString message;
    QStringList warnings;
    QJsonObject details;
};

} // namespace petyard::farm
