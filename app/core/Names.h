#pragma once

#include <QStringList>

#include <optional>

namespace petyard {

/// An enum's words in manifests, commands and the database. Specialise it with `words`, in the enum's order.
template <typename Enum>
struct Names;

template <typename Enum>
QStringList namesOf()
{
    return QStringList(Names<Enum>::words.begin(), Names<Enum>::words.end());
}

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(Names<Enum>::words.at(static_cast<size_t>(value)));
}

/// Letter case and surrounding space do not count.
template <typename Enum>
std::optional<Enum> fromName(const QString& name)
{
    const qsizetype index = namesOf<Enum>().indexOf(name.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace petyard
