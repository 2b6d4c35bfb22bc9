#include "core/Durations.h"

#include "core/Text.h"

#include <QLocale>
#include <QRegularExpression>

namespace petyard {
namespace {

QString plainTyping(const QString& typed)
{
    return shortened(typed, 60).normalized(QString::NormalizationForm_KC).simplified().toLower();
}

} // namespace

Result<Millis> parseDuration(const QString& typed)
{
    static const QRegularExpression part(
        R"(\G ?([0-9]+(?:[.,][0-9]{1,2})?) ?(d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z]))");
    static const QMap<QChar, Millis> units{{'s', oneSecond}, {'m', oneMinute}, {'h', oneHour}, {'d', oneDay}};
    const QString text = plainTyping(typed);
    double total = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        total += match.captured(1).replace(',', '.').toDouble() * static_cast<double>(units[match.captured(2)[0]]);
        end = match.capturedEnd();
    }
    if (text.isEmpty() || end < text.size())
        return Error{Text::tr("\"%1\" is not a length of time, such as 90s, 20m or 1h30m.").arg(singleLine(text))};
    if (total < oneSecond || total > 366 * oneDay)
        return Error{Text::tr("A length of time is from a second to a year.")};
    return qRound64(total / oneSecond) * oneSecond;
}

Result<QDateTime> parseNextTime(const QString& typed, const QDateTime& now)
{
    static const QRegularExpression clock(R"(\A([0-9]{1,2})(?:[:.]([0-9]{2})(?::([0-9]{2}))?)? ?(?:([ap])\.?m\.?)?\z)");
    const QRegularExpressionMatch match = clock.match(plainTyping(typed));
    const QString half = match.captured(4);
    const int hour = match.captured(1).toInt();
    const QTime time(half.isEmpty() ? hour : hour % 12 + (half == "p" ? 12 : 0), match.captured(2).toInt(),
                     match.captured(3).toInt());
    const bool isClear = half.isEmpty() ? !match.captured(2).isEmpty() : hour >= 1 && hour <= 12;
    if (!isClear || !time.isValid())
        return Error{Text::tr("\"%1\" is not a time of day, such as 17:30.").arg(singleLine(plainTyping(typed)))};
    QDateTime next = time > now.time() ? now : now.addDays(1);
    next.setTime(time);
    // The night when clocks go forward lacks an hour.
    if (!next.isValid())
        next.setTime(time.addMSecs(oneHour));
    return next;
}

QString spelledDuration(Millis duration)
{
    QString text;
    for (const auto& [unit, sign] : {std::pair(oneHour, 'h'), {oneMinute, 'm'}, {oneSecond, 's'}}) {
        if (duration >= unit)
            text += QString::number(duration / unit) + sign;
        duration %= unit;
    }
    return text;
}

QString roughDuration(Millis duration)
{
    if (duration < oneMinute)
        return Text::tr("%1 s").arg(std::max<Millis>(duration, 0) / oneSecond);
    if (duration < oneHour)
        return Text::tr("%1 min").arg(duration / oneMinute);
    const Millis minutes = duration % oneHour / oneMinute;
    return minutes == 0 ? Text::tr("%1 h").arg(duration / oneHour)
                        : Text::tr("%1 h %2 min").arg(duration / oneHour).arg(minutes);
}

QString timeForReading(Millis sinceEpoch, const QDateTime& now)
{
    const QDateTime then = now.addMSecs(sinceEpoch - now.toMSecsSinceEpoch());
    const QString time = then.toString("H:mm");
    return then.date() == now.date() ? time : QLocale().toString(then.date(), QLocale::ShortFormat) + ' ' + time;
}

} // namespace petyard
