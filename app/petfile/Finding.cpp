#include "petfile/Finding.h"

#include "core/Text.h"

#include <QJsonObject>

namespace petyard {

Finding Finding::asWarning() const
{
    Finding warning = *this;
    warning.isError = false;
    return warning;
}

Finding Finding::about(const QString& otherFile) const
{
    Finding moved = *this;
    moved.file = otherFile;
    return moved;
}

QString Finding::cause() const
{
    return singleLine(file.isEmpty() ? message : file + ": " + message);
}

QString Finding::text() const
{
    return singleLine(cause() + ' ' + remedyFor(code));
}

Finding cancellation(const QString& file)
{
    return {FindingCode::Cancelled, file, Text::tr("the import was cancelled.")};
}

const Finding* firstError(const Findings& findings)
{
    const auto error = std::ranges::find_if(findings, &Finding::isError);
    return error == findings.end() ? nullptr : &*error;
}

QJsonArray toJson(const Findings& findings)
{
    QJsonArray list;
    for (const Finding& finding : findings) {
        QJsonObject entry{{"severity", finding.isError ? "error" : "warning"},
                          {"code", wordOf(finding.code)},
                          {"message", finding.text()}};
        if (!finding.file.isEmpty())
            entry["file"] = finding.file;
        if (!finding.clip.isEmpty())
            entry["clip"] = finding.clip;
        if (finding.row)
            entry["row"] = *finding.row;
        QJsonArray columns;
        for (const int column : finding.columns)
            columns.append(column);
        if (!columns.isEmpty()) {
            entry["column"] = columns.first();
            entry["columns"] = columns;
        }
        list.append(entry);
    }
    return list;
}

} // namespace petyard
