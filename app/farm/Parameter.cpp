#include "farm/Parameter.h"

#include <QVariant>

namespace petyard::farm {

QString Parameter::usage() const
{
    const QString value = takesMany ? label + "..." : label;
    const QString written = option.isEmpty() ? value : QString("--%1 %2").arg(option, value).trimmed();
    return isOptional ? '[' + written + ']' : written;
}

Parameter argument(const QString& label)
{
    return {.label = label};
}

Parameter oneOf(const QStringList& choices, const QString& label)
{
    return {.label = label.isEmpty() ? choices.join('|') : label, .choices = choices};
}

Parameter oneOrMore(const QString& label)
{
    return {.label = label, .takesMany = true};
}

Parameter option(const QString& name, const QString& label)
{
    return {.option = name, .label = label};
}

Parameter flag(const QString& name)
{
    return {.option = name, .isOptional = true};
}

Parameter maybe(Parameter parameter)
{
    parameter.isOptional = true;
    return parameter;
}

Number::Number(const QString& word) : m_written(word)
{
    bool isNumber = false;
    if (const int value = word.toInt(&isNumber); isNumber)
        m_value = value;
}

int Number::within(int least, int most) const
{
    if (!m_value || *m_value < least || *m_value > most)
        refuse(Text::tr("\"%1\" is not a whole number from %2 to %3.")
                   .arg(quotable(m_written), QString::number(least), QString::number(most)));
    return *m_value;
}

bool isGiven(const QJsonValue& given)
{
    return !given.isUndefined() && given != false;
}

QString textOf(const QJsonValue& given)
{
    return given.toVariant().toString();
}

QStringList listOf(const QJsonValue& given)
{
    return given.isArray() ? given.toVariant().toStringList() : textOf(given).split(',', Qt::SkipEmptyParts);
}

} // namespace petyard::farm
