#pragma once

#include "petfile/Finding.h"

namespace petyard {

constexpr qint64 kibibyte = 1024;
constexpr qint64 mebibyte = 1024 * kibibyte;

/// A file, or only its first bytes. It is refused unread if it is over the limit or is not a regular file.
Checked<QByteArray> readFile(const QString& path, qint64 maxBytes, std::optional<qint64> firstBytes = {});

Finding oversizedFile(const QString& file, qint64 maxBytes);

/// Text that changes when the file is replaced, edited or removed.
QString fileStamp(const QString& path);

/// `stem` with its ending, and with a number between them if that name is taken.
QString freeName(const QString& stem, const QString& ending);

/// A relative path, clean and with forward slashes, unless it leads out of its folder.
std::optional<QString> pathInside(QString name);

/// The file that a manifest means by `name`, forgiving backslashes, letter case and Unicode composition.
/// A name or a link that leads out of `folder` is refused.
Checked<QString> findInside(const QString& folder, const QString& name);

} // namespace petyard
