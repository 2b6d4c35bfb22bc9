#pragma once

#include "core/Result.h"

#include <QJsonArray>
#include <QList>

#include <optional>

namespace petyard {

/// Something wrong with a pet. `code` is stable; `message` gives the cause and the remedy, and `file` is put before it.
struct Finding {
    QString code;
    QString file;
    QString message;
    bool isError = true;
    std::optional<int> row;
    std::optional<int> column;

    Finding asWarning() const;
    /// The file and the message in one sentence.
    QString text() const;
};

using Findings = QList<Finding>;

template <typename T>
using Checked = Result<T, Finding>;

const Finding* firstError(const Findings& findings);
QJsonArray toJson(const Findings& findings);

} // namespace petyard
