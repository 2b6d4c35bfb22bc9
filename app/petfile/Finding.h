#pragma once

#include "core/Result.h"

#include <QJsonArray>
#include <QList>

#include <optional>

namespace petyard {

/// Something wrong with a pet. `code` is stable; `message` gives the cause, and `file` is put before it.
struct Finding {
    QString code;
    QString file;
    QString message;
    bool isError = true;
    std::optional<int> row;
    QList<int> columns; ///< None where it is about the whole row.

    Finding asWarning() const;
    Finding about(const QString& otherFile) const;
    /// What to do about it.
    QString remedy() const;
    /// The file, the cause and the remedy, on one line.
    QString text() const;
};

using Findings = QList<Finding>;

template <typename T>
using Checked = Result<T, Finding>;

Finding cancellation(const QString& file);
const Finding* firstError(const Findings& findings);
QJsonArray toJson(const Findings& findings);

} // namespace petyard
