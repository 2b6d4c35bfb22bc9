#pragma once

#include <QJsonValue>
#include <QObject>
#include <QVariant>

// A view is a plain struct that QML reads as a value type, and that `toJson` prints for the command.
// The type of a field is written with its namespaces: Qt 6.4's qmllint cannot find it otherwise.

// clang-format off
#define VIEW(Name) Q_GADGET public: bool operator==(const Name&) const = default;
#define FIELD(Type, name) Q_PROPERTY(Type name MEMBER name CONSTANT) Type name{};
/// Printed as null while it is empty.
#define NULLABLE_FIELD(Type, name) Q_CLASSINFO(#name, "nullable") FIELD(Type, name)
/// A view whose fields are printed among this one's, unless it is empty.
#define MERGED_FIELD(Type, name) Q_CLASSINFO(#name, "merged") FIELD(Type, name)
/// Not printed.
#define WINDOW_FIELD(Type, name) Q_CLASSINFO(#name, "window") FIELD(Type, name)
// clang-format on

namespace petyard::farm {

/// Of a view, a stock, a plain value, or a list of those.
QJsonValue toJson(const QVariant& value);

template <typename View, typename Test>
QList<View> only(QList<View> views, Test test)
{
    views.removeIf([&test](const View& view) { return !std::invoke(test, view); });
    return views;
}

} // namespace petyard::farm
