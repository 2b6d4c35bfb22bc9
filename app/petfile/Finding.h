#pragma once

#include "core/Result.h"
#include "petfile/FindingCode.h"

#include <QJsonArray>
#include <QList>

#include <optional>

namespace petyard {

/// Something wrong with a pet. `message` gives the cause, and `file` is put before it.
struct Finding {
    FindingCode code{};
    QString file;
    QString message;
    bool isError = true;
    std::optional<int> row;
    QList<int> columns; ///< None where it is about the whole row.
    QString clip;       ///< Of an action sheet.

    Finding asWarning() const;
    Finding about(const QString& otherFile) const;
    /// The file and the cause, on one line.
    QString cause() const;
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
