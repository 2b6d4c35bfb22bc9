#include "petfile/Writing.h"

#include "core/Text.h"
#include "petfile/Files.h"

#include <QBuffer>
#include <QDir>
#include <QSaveFile>

#include <csignal>
#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace petyard {
namespace {

/// Some file systems say only now that they are full. One that cannot sync at all has not failed.
bool syncHandle([[maybe_unused]] int handle)
{
#ifdef Q_OS_UNIX
    return ::fsync(handle) == 0 || errno == EINVAL || errno == ENOTSUP;
#else
    return true;
#endif
}

bool syncPath([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    const auto close = qScopeGuard([handle] { return handle < 0 || ::close(handle) == 0; });
    return handle < 0 || syncHandle(handle);
#else
    return true;
#endif
}

Checked<Done> writeFrom(QIODevice& source, const QString& path, QFileDevice::Permissions permissions)
{
    const QFileInfo info(path);
    // Unbuffered and synced here, since Qt 6.4's commit() reports neither a failed flush nor a failed sync.
    QSaveFile file(path);
    bool isSound = source.open(QIODevice::ReadOnly) && QDir().mkpath(info.path()) &&
                   file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A memory stick has no permissions to set.
    if (isSound && permissions.toInt() != 0)
        file.setPermissions(permissions);
    while (isSound && !source.atEnd()) {
        const QByteArray block = source.read(mebibyte);
        isSound = !block.isEmpty() && file.write(block) == block.size() && file.flush();
    }
    if (!isSound || !syncHandle(file.handle()) || !file.commit()) {
        // From errno, since the file calls a write that stops half way an unknown error.
        const QString cause = qt_error_string();
        return Finding{FindingCode::WriteFailed, info.fileName(),
                       Text::tr("cannot be written to %1: %2.").arg(info.path(), cause)};
    }
    syncPath(info.path());
    return Done{};
}

} // namespace

Checked<Done> writeFile(const QString& path, const QByteArray& bytes, QFileDevice::Permissions permissions)
{
    QBuffer source;
    source.setData(bytes);
    return writeFrom(source, path, permissions);
}

Checked<Done> copyFile(const QString& from, const QString& to)
{
    QFile source(from);
    return writeFrom(source, to, ownerOnly);
}

void surviveFileSizeLimit()
{
#ifdef Q_OS_UNIX
    // Not SIG_IGN, which the commands that `run` starts would inherit.
    std::signal(SIGXFSZ, [](int) {});
#endif
}

bool movePath(const QString& from, const QString& to)
{
    const QFileInfo target(to);
    if (!syncPath(from) || !QDir().mkpath(target.path()))
        return false;
    // Not QFile::rename, which answers any failure with an unchecked copy.
    std::error_code fault;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), target.filesystemFilePath(), fault);
    if (fault == std::errc::cross_device_link && QFileInfo(from).isFile())
        return copyFile(from, to) && QFile::remove(from);
    syncPath(target.path());
    return !fault;
}

bool exchangeFolders(const QString& one, const QString& other)
{
#ifdef Q_OS_LINUX
    if (!syncPath(one))
        return false;
    if (::renameat2(AT_FDCWD, QFile::encodeName(one).constData(), AT_FDCWD, QFile::encodeName(other).constData(),
                    RENAME_EXCHANGE) == 0) {
        syncPath(QFileInfo(other).path());
        return true;
    }
#endif
    const QString aside = one + ".old";
    if (!movePath(other, aside))
        return false;
    const bool hasMoved = movePath(one, other);
    movePath(aside, hasMoved ? one : other);
    return hasMoved;
}

} // namespace petyard
