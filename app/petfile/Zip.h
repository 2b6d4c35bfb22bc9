#pragma once

#include "petfile/Files.h"

#include <QIODevice>
#include <QMap>

#include <functional>

namespace petyard::zip {

constexpr qint64 packedLimit = 512 * mebibyte;
/// Of what is unpacked, which is only what a pet can use.
constexpr qint64 unpackedLimit = 256 * mebibyte;
constexpr int entryLimit = 16'384;

/// Long work asks this now and then, and stops if it says so. It may be empty.
using Cancelled = std::function<bool()>;

/// By its first bytes.
bool matches(const QByteArray& bytes);

/// Unpacks what a pet can use of a zip called `name` into an empty folder. Every entry is held against the limits and
/// the folder's bounds before any is written. After a failure the folder may hold part of it.
Checked<Done> unpack(QIODevice& packed, const QString& name, const QString& folder, const Cancelled& cancelled = {});

/// Files by their names, with slashes, as a zip.
Result<QByteArray> pack(const QMap<QString, QByteArray>& files);

} // namespace petyard::zip
