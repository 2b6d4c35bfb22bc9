#include "convert/Converter.h"
#include "core/Language.h"
#include "petfile/Writing.h"

#include <QCoreApplication>
#include <QFile>

// Takes a ConversionOrder on stdin, and gives each Converted on stdout.
int main(int argc, char** argv)
{
    using namespace petyard;
    const QCoreApplication application(argc, argv);
    surviveFileSizeLimit();
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return 1;
    QDataStream asked(&input);
    ConversionOrder order;
    if ((asked >> order).status() != QDataStream::Ok)
        return 2;
    installTranslators(QLocale(order.language));
    QDataStream answer(&output);
    convert::convert(order, [&](const Converted& pet) {
        answer << pet;
        output.flush();
    });
    return 0;
}
