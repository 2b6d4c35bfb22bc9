#pragma once

#include "farm/Naming.h"

#include <QJsonValue>

// What an action takes: how it is written, and the types that it is read into.
namespace petyard::farm {

struct Parameter {
    /// An option's name, without its dashes. Empty for an argument.
    QString option{};
    /// What stands for the value in the usage line. Empty for a flag.
    QString label{};
    QStringList choices{};
    bool isOptional = false;
    bool takesMany = false;

    QString usage() const;
};

Parameter argument(const QString& label);
Parameter oneOf(const QStringList& choices, const QString& label = {});
Parameter oneOrMore(const QString& label);
Parameter option(const QString& name, const QString& label);
Parameter flag(const QString& name);
Parameter maybe(Parameter parameter);

/// A whole number. Its range may depend on the farm, so a bad one is refused only when a rule asks for it.
class Number {
public:
    Number(int value) : m_value(value), m_written(QString::number(value)) {}
    explicit Number(const QString& word);

    int within(int least, int most) const;

private:
    std::optional<int> m_value;
    QString m_written;
};

/// One of a parameter's choices: an enum, an id, or whether it is the first of two. Like a `Number`, a bad one is
/// refused when a rule asks for it.
template <typename T>
class Choice {
public:
    Choice(T value) : m_value(std::move(value)) {}
    Choice(const QString& word, const QStringList& choices) : m_value(noneOf(word, choices))
    {
        const QString id = word.trimmed().toLower();
        if (!choices.contains(id))
            return;
        if constexpr (std::is_enum_v<T>)
            m_value = *fromName<T>(id);
        else if constexpr (std::is_same_v<T, bool>)
            m_value = id == choices.first();
        else
            m_value = id;
    }

    T get() const
    {
        if (!m_value)
            refuse(m_value.error().message);
        return *m_value;
    }

private:
    Result<T> m_value;
};

/// Friends, by id or name.
struct Team {
    QStringList members;
    /// Before it was split, since a name may have a comma of its own.
    QString written{};
};

/// Whether an option or an optional argument is there. The socket may say `false` for an option that is not.
bool isGiven(const QJsonValue& given);
QString textOf(const QJsonValue& given);
/// Many arguments, or one with commas.
QStringList listOf(const QJsonValue& given);

template <typename T>
T readAs(const QJsonValue& given, const Parameter& parameter)
{
    if constexpr (std::is_same_v<T, bool>)
        return isGiven(given);
    else if constexpr (std::is_same_v<T, QStringList>)
        return listOf(given);
    else if constexpr (std::is_same_v<T, Team>)
        return {listOf(given), textOf(given)};
    else if constexpr (std::is_same_v<T, QString> || std::is_same_v<T, Number>)
        return T(textOf(given));
    else if constexpr (std::is_constructible_v<T, std::nullopt_t>)
        return isGiven(given) ? T(readAs<typename T::value_type>(given, parameter)) : std::nullopt;
    else
        return {textOf(given), parameter.choices};
}

} // namespace petyard::farm
