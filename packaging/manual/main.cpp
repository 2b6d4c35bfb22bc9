#include "ManPage.h"
#include "Offers.h"
#include "ShellCases.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>
#include <QTextStream>

namespace {

QString filledIn(QString text)
{
    using namespace petyard::manual;
    return text.replace("@VERSION@", PETYARD_VERSION)
        .replace("@COMMANDS@", commandParagraphs())
        .replace("@SETTINGS@", settingLines())
        .replace("@VALUED_OPTIONS@", valuedOptions().join(' '))
        .replace("@BOURNE_VERBS@", quotedVerbs(Dialect::Bourne))
        .replace("@BOURNE_CASES@", offerCases(Dialect::Bourne))
        .replace("@FISH_VERBS@", quotedVerbs(Dialect::Fish))
        .replace("@FISH_CASES@", offerCases(Dialect::Fish));
}

int fail(const QString& message)
{
    QTextStream(stderr) << message << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        return fail("Usage: petyard-manual TEMPLATE OUTPUT");
    QFile source(arguments[1]);
    if (!source.open(QIODevice::ReadOnly))
        return fail(source.fileName() + ": " + source.errorString());
    QSaveFile output(arguments[2]);
    const QByteArray text = filledIn(QString::fromUtf8(source.readAll())).toUtf8();
    if (!output.open(QIODevice::WriteOnly) || output.write(text) < 0 || !output.commit())
        return fail(output.fileName() + ": " + output.errorString());
    return 0;
}
