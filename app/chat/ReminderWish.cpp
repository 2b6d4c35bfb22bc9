#include "chat/ReminderWish.h"

#include "core/Text.h"

#include <QMap>
#include <QRegularExpression>

namespace petyard {
namespace {

constexpr qsizetype longestWish = 400;

/// Takes the first match out of the text.
QRegularExpressionMatch cut(QString& text, const QString& pattern)
{
    QRegularExpressionMatch match = QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(text);
    if (match.hasMatch())
        text = (text.first(match.capturedStart()) + ' ' + text.sliced(match.capturedEnd())).simplified();
    return match;
}

constexpr auto amountPattern = "[0-9]+(?:\\.[0-9]+)?|[一二两三四五六七八九十]{1,3}|半|half "
                               "an?|an?|one|two|three|four|five|ten|fifteen|twenty|thirty|한|두|세";
constexpr auto unitPattern = "(?:days?|d|hours?|hrs?|h|minutes?|mins?|m|seconds?|secs?|s)(?![a-z])|天|日|일|个?小时|"
                             "時間|시간|分钟|分間?|분|秒钟?|초";

double amountOf(const QString& word)
{
    static const QMap<QString, double> named{
        {"", 1},     {"a", 1},    {"an", 1},       {"one", 1},     {"two", 2},     {"three", 3},    {"four", 4},
        {"five", 5}, {"ten", 10}, {"fifteen", 15}, {"twenty", 20}, {"thirty", 30}, {"half a", 0.5}, {"half an", 0.5},
        {"半", 0.5}, {"两", 2},   {"한", 1},       {"두", 2},      {"세", 3}};
    if (named.contains(word.toLower()) || word.front().isDigit())
        return named.value(word.toLower(), word.toDouble());
    const auto digit = [](const QString& sign) {
        return static_cast<int>(QString("〇一二三四五六七八九").indexOf(sign));
    };
    const QStringList parts = word.split(u'十');
    return parts.size() == 1 ? digit(word) : 10 * std::max(digit(parts[0]), 1) + digit(parts[1]);
}

/// A length of time that stands between the two patterns, in seconds.
std::optional<QString> cutLength(QString& text, const QString& before, const QString& after, bool needsAmount = true)
{
    const QString part = QString("(%1)%2 ?(%3)").arg(amountPattern, needsAmount ? "" : "?", unitPattern);
    const QRegularExpressionMatch match =
        cut(text, before + part + "(?<half>半| ?반| and a half)?(?: ?(?:and )?" + part + ")?" + after);
    if (!match.hasMatch())
        return std::nullopt;
    const auto secondsIn = [](const QString& unit) {
        const auto is = [&unit](const char* start) { return unit.toLower().contains(QRegularExpression(start)); };
        if (is("^[d天日일]"))
            return 86'400;
        return is("^[h个小時시]") ? 3600 : (is("^[m分분]") ? 60 : 1);
    };
    double seconds =
        (amountOf(match.captured(1)) + (match.hasCaptured("half") ? 0.5 : 0)) * secondsIn(match.captured(2));
    if (match.hasCaptured(5))
        seconds += amountOf(match.captured(4)) * secondsIn(match.captured(5));
    return QString::number(seconds, 'f', 0) + 's';
}

std::optional<QString> cutTimeOfDay(QString& text, int hourNow)
{
    QRegularExpressionMatch match =
        cut(text, R"(\bat (?<hour>[0-9]{1,2})(?:[:.](?<minute>[0-9]{2}))? ?(?<half>[ap]\.?m\.?|o'clock)?(?![a-z0-9]))");
    if (!match.hasMatch())
        match = cut(text, "在?(?<half>上午|早上|下午|晚上|午前|午後|오전|오후)? "
                          "?(?<hour>[0-9]{1,2}|[一二两三四五六七八九十]{1,3})[:点時시] "
                          "?(?<minute>[0-9]{1,2}|半|반)?[分분钟]?[に에]?");
    if (!match.hasMatch())
        return std::nullopt;
    int hour = static_cast<int>(amountOf(match.captured("hour")));
    const QString minute = match.captured("minute");
    const QString half = match.captured("half").toLower();
    if (half.contains(QRegularExpression("^p|下|晚|後|후")))
        hour = hour % 12 + 12;
    else if (half.contains(QRegularExpression("^a|上|前|전")))
        hour %= 12;
    else if (hour < 12 && hour < hourNow && hour + 12 >= hourNow && !match.captured("hour").startsWith('0'))
        hour += 12;
    return QString("%1:%2").arg(hour).arg(minute == "半" || minute == "반" ? 30 : minute.toInt(), 2, 10, QChar('0'));
}

} // namespace

std::optional<ReminderWish> reminderWishIn(const QString& message, int hour)
{
    QString text = singleLine(message.left(longestWish).normalized(QString::NormalizationForm_KC)).simplified();
    ReminderWish wish;
    wish.every = cutLength(text, R"((?:\bevery |每隔?|毎|매))", "", false);
    wish.every = wish.every ? wish.every : cutLength(text, "", "(?:ごとに?|おきに?|마다)");
    wish.in = cutLength(text, R"((?:\bin |\bafter |过))", "(?:[以之]?后)?");
    wish.in = wish.in ? wish.in : cutLength(text, "在?", " ?(?:[以之]?后|後に?|たったら|(?:후|뒤)에?)");
    wish.at = wish.in ? std::nullopt : cutTimeOfDay(text, hour);
    const bool isOrder =
        cut(text,
            R"(^[, ]*(?:(?:hey|hi|ok|please|can you|could you|will you|would you),? )*(?:remind me|set a reminder)\b(?: please)?)")
            .hasMatch() ||
        cut(text, "^[, ]*(?:请|麻烦|记得|你|能| )*提醒我(?:一下)?").hasMatch() ||
        cut(text, "(?:を|と|って|ように?)? ?リマインド(?:して|お願い).*$").hasMatch();
    // These also ask for other things than a reminder.
    const bool asksAtTime =
        !isOrder && wish.saysWhen() &&
        cut(text, "(?:を|と|って|ように?)? ?(?:教えて|知らせて|思い出させて).*$|(?:라고)? ?(?:알려|리마인드|상기).*$")
            .hasMatch();
    // "Remind me who you are" is a question.
    if (!(isOrder || asksAtTime) ||
        (!wish.saysWhen() &&
         text.contains(QRegularExpression("^(?!to |about )[a-z]", QRegularExpression::CaseInsensitiveOption))))
        return std::nullopt;
    // A day that it names would be lost, and the reminder would come on the wrong one.
    if (wish.at && text.contains(QRegularExpression(R"(\b(?:tomorrow|next week|on [a-z]+day)\b|明天|后天|明日|내일)",
                                                    QRegularExpression::CaseInsensitiveOption)))
        wish.at = wish.every = std::nullopt;
    cut(text, "^[,、: ]*(?:(?:to|about|that|of|for) )?");
    cut(text, "(?:,? please)?[.!?。,、 ]*$");
    wish.text = text;
    return wish;
}

} // namespace petyard
