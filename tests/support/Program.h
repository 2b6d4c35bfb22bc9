#pragma once

#include <QJsonDocument>
#include <QProcess>

namespace petyard::testing {

struct Outcome {
    int code = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs a program to its end, while this process goes on handling events.
Outcome runProgram(const QString& program, const QStringList& arguments, const QString& workingFolder = {});

inline Outcome runPetyard(const QStringList& arguments)
{
    return runProgram(PETYARD_PROGRAM, arguments);
}

/// A program that runs beside the test, and ends with it.
class Background : public QProcess {
public:
    Background(const QString& program, const QStringList& arguments);
    ~Background() override;
};

} // namespace petyard::testing
