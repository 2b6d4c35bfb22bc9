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

QString Finding::text() const
{
    return singleLine(file.isEmpty() ? message : file + ": " + message);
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
        QJsonObject entry{
            {"severity", finding.isError ? "error" : "warning"}, {"code", finding.code}, {"message", finding.text()}};
        if (!finding.file.isEmpty())
            entry["file"] = finding.file;
        if (finding.row)
            entry["row"] = *finding.row;
        if (finding.column)
            entry["column"] = *finding.column;
        list.append(entry);
    }
    return list;
}

} // namespace petyard
