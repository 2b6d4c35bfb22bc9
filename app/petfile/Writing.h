#pragma once

#include "petfile/Finding.h"

#include <QFileDevice>

// Every file that Petyard keeps is written here. On success the new bytes are on the disk; on failure the old ones are.

namespace petyard {

constexpr QFileDevice::Permissions ownerOnly = QFileDevice::ReadOwner | QFileDevice::WriteOwner;

/// Makes its folders too. A link to the file stays, and so do its permissions unless others are given.
Checked<Done> writeFile(const QString& path, const QByteArray& bytes, QFileDevice::Permissions permissions = {});

/// The copy is closed to other users.
Checked<Done> copyFile(const QString& from, const QString& to);

/// Has a write past the limit on file sizes fail like any other, where it would kill the process.
void surviveFileSizeLimit();

/// Renames a file or a folder, making the parent of `to`.
bool movePath(const QString& from, const QString& to);

/// Each takes the other's name, in one step where the file system can.
bool exchangeFolders(const QString& one, const QString& other);

} // namespace petyard
