#include "petfile/Files.h"

#include "core/Text.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace petyard {
namespace {

QString describeBytes(qint64 bytes)
{
    return bytes >= mebibyte ? QString("%1 MiB").arg(bytes / mebibyte) : QString("%1 KiB").arg(bytes / kibibyte);
}

QStringList entriesLike(const QDir& folder, const QString& name)
{
    if (QFileInfo::exists(folder.path() + '/' + name))
        return {name};
    QStringList entries = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    entries.removeIf([&name](const QString& entry) { return !sameWords(entry, name); });
    return entries;
}

void syncFolder([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_UNIX
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
#endif
}

} // namespace

Checked<QByteArray> readFile(const QString& path, qint64 maxBytes, std::optional<qint64> firstBytes)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return Finding{"file-missing", info.fileName(), Text::tr("there is no such file.")};
    if (info.size() > maxBytes) {
        return Finding{"file-too-big", info.fileName(),
                       Text::tr("the file is over the limit of %1.").arg(describeBytes(maxBytes))};
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Finding{"file-unreadable", info.fileName(), Text::tr("cannot be read: %1.").arg(file.errorString())};
    return file.read(firstBytes.value_or(info.size()));
}

QString fileStamp(const QString& path)
{
    const QFileInfo info(path);
    return QString("%1 %2 %3").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch()).arg(path);
}

Checked<Done> writeFile(const QString& path, const QByteArray& bytes)
{
    const QFileInfo info(path);
    QDir().mkpath(info.path());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        // From errno, since the file calls a write that stops half way an unknown error.
        return Finding{"write-failed", info.fileName(),
                       Text::tr("cannot be written to %1: %2.").arg(info.path(), qt_error_string())};
    }
    return Done{};
}

QString freeName(const QString& stem, const QString& ending)
{
    QString path = stem + ending;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + ' ' + QString::number(number) + ending;
    return path;
}

bool moveFolder(const QString& from, const QString& to)
{
    const QString parent = QFileInfo(to).path();
    syncFolder(from);
    if (!QDir().mkpath(parent) || !QDir().rename(from, to))
        return false;
    syncFolder(parent);
    return true;
}

std::optional<QString> pathInside(QString name)
{
    const QString relative = QDir::cleanPath(name.replace('\\', '/'));
    const bool hasDrive = relative.mid(1, 2) == ":/";
    if (relative.startsWith('/') || hasDrive || relative.split('/').contains(".."))
        return std::nullopt;
    return relative;
}

Checked<QString> findInside(const QString& folder, const QString& name)
{
    const Finding outside{"path-outside", name, Text::tr("this path leads outside the pet's folder.")};
    const Finding missing{"file-missing", name, Text::tr("the pet's folder has no such file.")};

    const std::optional<QString> relative = pathInside(name.trimmed());
    if (!relative)
        return outside;
    if (relative->contains(QChar::Null))
        return missing;

    QString path = folder;
    for (const QString& step : relative->split('/')) {
        const QStringList matches = entriesLike(QDir(path), step);
        if (matches.isEmpty())
            return missing;
        if (matches.size() > 1) {
            return Finding{"path-ambiguous", name, Text::tr("could mean any of %1.").arg(matches.join(", "))};
        }
        path += '/' + matches.first();
    }
    const QFileInfo found(path);
    if (!found.canonicalFilePath().startsWith(QFileInfo(folder).canonicalFilePath() + '/'))
        return found.isDir() ? missing : outside;
    if (!found.isFile())
        return missing;
    return path;
}

} // namespace petyard
