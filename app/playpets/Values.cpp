#include "playpets/Values.h"

#include "core/Text.h"

#include <QRegularExpression>

namespace petyard::playpets {
namespace {

QString textOf(const Json& value)
{
    return value.is_string() ? QString::fromStdString(value.get<std::string>()).trimmed() : QString();
}

} // namespace

std::optional<double> numberOf(const Json& value)
{
    if (value.is_number())
        return value.get<double>();
    static const QRegularExpression mayBeThousands(R"(^[-+]?[1-9]\d{0,2}\.\d{3}$)");
    const QString text = textOf(value);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) && !text.contains(mayBeThousands) ? std::optional(number) : std::nullopt;
}

std::optional<bool> flagOf(const Json& value)
{
    if (value.is_boolean())
        return value.get<bool>();
    const bool isTrue = sameWords(textOf(value), "true");
    return isTrue || sameWords(textOf(value), "false") ? std::optional(isTrue) : std::nullopt;
}

} // namespace petyard::playpets
