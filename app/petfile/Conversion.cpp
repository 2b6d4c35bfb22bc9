#include "petfile/Conversion.h"

#include "core/Folders.h"
#include "core/Language.h"
#include "core/Text.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>

namespace petyard {
namespace {

constexpr int slowestPetMs = 60'000;
constexpr int cancelCheckMs = 50;

} // namespace

QDataStream& operator<<(QDataStream& out, const ConversionOrder& order)
{
    return out << order.path << order.chosen << order.cut.count << order.cut.rows << order.cut.ms << order.cut.facesLeft
               << order.isFirstEnough << order.into << order.language;
}

QDataStream& operator>>(QDataStream& in, ConversionOrder& order)
{
    return in >> order.path >> order.chosen >> order.cut.count >> order.cut.rows >> order.cut.ms >>
           order.cut.facesLeft >> order.isFirstEnough >> order.into >> order.language;
}

QDataStream& operator<<(QDataStream& out, const Converted& pet)
{
    out << pet.label << pet.folder << pet.picture << pet.gridGuess << qint64{pet.findings.size()};
    for (const Finding& finding : pet.findings)
        out << finding.code << finding.file << finding.message << finding.isError;
    return out;
}

QDataStream& operator>>(QDataStream& in, Converted& pet)
{
    qint64 findings = 0;
    in >> pet.label >> pet.folder >> pet.picture >> pet.gridGuess >> findings;
    for (; findings > 0 && in.status() == QDataStream::Ok; --findings) {
        Finding& finding = pet.findings.emplace_back();
        in >> finding.code >> finding.file >> finding.message >> finding.isError;
    }
    return in;
}

Checked<QList<Converted>> convertPets(ConversionOrder order, const zip::Cancelled& cancelled)
{
    const QString name = QFileInfo(order.path).fileName();
    const QString program = Folders::standard().converter();
    order.language = spokenLocale().name();
    QProcess converter;
    converter.setStandardErrorFile(QProcess::nullDevice());
    converter.start(program, {});
    if (!converter.waitForStarted())
        return Finding{FindingCode::ConversionFailed, {}, brokenInstallation(program).message};
    QDataStream stream(&converter);
    stream << order;
    converter.closeWriteChannel();

    // It writes each pet when that is done.
    QDeadlineTimer patience(slowestPetMs);
    for (qint64 heard = 0; converter.state() != QProcess::NotRunning && !converter.waitForFinished(cancelCheckMs);) {
        if (std::exchange(heard, converter.bytesAvailable()) != converter.bytesAvailable())
            patience.setRemainingTime(slowestPetMs);
        const bool isCancelled = cancelled && cancelled();
        if (isCancelled || patience.hasExpired()) {
            converter.kill();
            converter.waitForFinished();
            return isCancelled
                       ? cancellation(name)
                       : Finding{FindingCode::ConversionFailed, name, Text::tr("converting it takes too long.")};
        }
    }
    if (converter.exitStatus() != QProcess::NormalExit || converter.exitCode() != 0)
        return Finding{FindingCode::ConversionFailed, name,
                       Text::tr("converting it failed. It may be damaged, or too large for the memory that is free.")};
    QList<Converted> pets;
    while (!stream.atEnd())
        stream >> pets.emplace_back();
    return pets;
}

} // namespace petyard
