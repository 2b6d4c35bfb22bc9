#pragma once

#include "petfile/Finding.h"

#include <nlohmann/json.hpp>

namespace petyard {

using Json = nlohmann::ordered_json;

/// A JSON object that a person may have typed. A fault is reported with its line.
Checked<Json> parseJsonObject(const QByteArray& bytes, const QString& file);

/// The value under `key`, or null, whatever the shape of `json`.
const Json& member(const Json& json, const char* key);

/// The string under `key`, or an empty one.
QString stringMember(const Json& json, const char* key);

/// Quotes around it are forgiven.
std::optional<double> numberOf(const Json& value);
std::optional<int> wholeNumber(const Json& value, int least, int most);

} // namespace petyard
