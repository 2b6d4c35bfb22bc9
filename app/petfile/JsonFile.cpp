#include "petfile/JsonFile.h"

#include "core/Text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>

namespace petyard {
namespace {

constexpr int maxDepth = 64;

struct TooDeep {};

QString lineAt(const QString& textBefore)
{
    return QString::number(textBefore.count('\n') + 1);
}

Finding syntaxFault(const QString& file, const QByteArray& utf8, const Json::parse_error& error)
{
    static const QRegularExpression trailingComma(R"(,\s*[}\]]$)");
    static const QRegularExpression curlyQuote("^[“”„‘’]");
    static const QRegularExpression parserPreamble(R"(^.*? - )");

    const qsizetype stop = std::min(static_cast<qsizetype>(error.byte), utf8.size());
    const QString read = QString::fromUtf8(utf8.first(stop));
    const QString unread = QString::fromUtf8(utf8.mid(std::max<qsizetype>(stop - 1, 0)));
    QString cause = QString::fromUtf8(error.what()).remove(parserPreamble).left(160);
    if (const QRegularExpressionMatch comma = trailingComma.match(read); comma.hasMatch()) {
        return {FindingCode::JsonSyntax, file,
                Text::tr("line %1 has a trailing comma.").arg(lineAt(read.first(comma.capturedStart())))};
    }
    if (unread.contains(curlyQuote))
        cause = Text::tr("it has curly quotes where JSON needs straight ones");
    else if (unread.startsWith("```"))
        cause = Text::tr("it has a Markdown code fence, which is no part of the JSON");
    else if (cause.startsWith("invalid literal"))
        cause = Text::tr("it has a word that is not in quotes, and is not true, false or null");
    else if (cause.startsWith("unexpected string literal"))
        cause = Text::tr("a comma or colon is missing on or just before this line");
    return {FindingCode::JsonSyntax, file,
            Text::tr("line %1 is not valid JSON: %2.").arg(lineAt(read.chopped(1)), cause)};
}

} // namespace

Checked<Json> parseJsonObject(const QByteArray& bytes, const QString& file)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError()) {
        return Finding{
            FindingCode::JsonEncoding, file,
            Text::tr("line %1 is not UTF-8 text.").arg(lineAt(text.left(text.indexOf(QChar::ReplacementCharacter))))};
    }
    if (text.trimmed().isEmpty())
        return Finding{FindingCode::JsonSyntax, file, Text::tr("the file is empty.")};

    const QByteArray utf8 = text.toUtf8();
    const auto limitDepth = [](int depth, Json::parse_event_t event, const Json&) {
        const bool opens = event == Json::parse_event_t::object_start || event == Json::parse_event_t::array_start;
        if (opens && depth >= maxDepth)
            throw TooDeep();
        return true;
    };
    try {
        Json json = Json::parse(utf8.begin(), utf8.end(), limitDepth, true, /*ignore_comments=*/true);
        if (!json.is_object())
            return Finding{FindingCode::JsonShape, file, Text::tr("the file must hold one JSON object, in { }.")};
        return json;
    } catch (const TooDeep&) {
        return Finding{FindingCode::JsonTooDeep, file,
                       Text::tr("it is nested past the limit of %1 levels.").arg(maxDepth)};
    } catch (const Json::parse_error& error) {
        return syntaxFault(file, utf8, error);
    } catch (const Json::out_of_range&) {
        return Finding{FindingCode::JsonSyntax, file, Text::tr("it holds a number that is too large.")};
    }
}

const Json& member(const Json& json, const char* key)
{
    static const Json nothing;
    const auto found = json.find(key);
    return found == json.end() ? nothing : *found;
}

QString stringMember(const Json& json, const char* key)
{
    const Json& value = member(json, key);
    return value.is_string() ? QString::fromStdString(value.get<std::string>()) : QString();
}

std::optional<double> numberOf(const Json& value)
{
    bool isNumber = value.is_number();
    const double number = value.is_string() ? QByteArray::fromStdString(value.get<std::string>()).toDouble(&isNumber)
                          : isNumber        ? value.get<double>()
                                            : 0;
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<int> wholeNumber(const Json& value, int least, int most)
{
    const double number = numberOf(value).value_or(std::nan(""));
    const bool fits = number >= least && number <= most && number == std::floor(number);
    return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
}

} // namespace petyard
