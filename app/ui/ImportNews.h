#pragma once

#include <QJsonArray>
#include <QString>

namespace petyard {

/// What a window says when an import has ended.
struct ImportNews {
    /// From the answer to `import`.
    static ImportNews of(const QJsonArray& results);

    QString title;
    QString details;
    bool isProblem = false;
    QString lastId; ///< Of the last pet that arrived, if any did.
};

} // namespace petyard
