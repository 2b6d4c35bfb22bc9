#pragma once

#include "core/Names.h"

#include <QMap>

#include <nlohmann/json.hpp>

// Qt's strings and containers, and our enums, in nlohmann/json.
namespace nlohmann {

template <>
struct adl_serializer<QString> {
    static void to_json(json& out, const QString& text) { out = text.toStdString(); }
    static void from_json(const json& in, QString& text) { text = QString::fromStdString(in.get<std::string>()); }
};

template <typename T>
struct adl_serializer<QList<T>> {
    static void to_json(json& out, const QList<T>& list) { out = std::vector<T>(list.begin(), list.end()); }
    static void from_json(const json& in, QList<T>& list)
    {
        const auto values = in.get<std::vector<T>>();
        list = QList<T>(values.begin(), values.end());
    }
};

template <typename T>
struct adl_serializer<QMap<QString, T>> {
    static void to_json(json& out, const QMap<QString, T>& map)
    {
        out = json::object();
        for (const auto& [key, value] : map.asKeyValueRange())
            out[key.toStdString()] = value;
    }
    static void from_json(const json& in, QMap<QString, T>& map)
    {
        map.clear();
        for (const auto& [key, value] : in.get<std::map<std::string, T>>())
            map[QString::fromStdString(key)] = value;
    }
};

template <typename Enum>
struct adl_serializer<Enum, std::void_t<decltype(petyard::Names<Enum>::words)>> {
    static void to_json(json& out, Enum value) { out = petyard::nameOf(value); }
    static void from_json(const json& in, Enum& value) { value = petyard::fromName<Enum>(in.get<QString>()).value(); }
};

} // namespace nlohmann
