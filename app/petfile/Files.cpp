#include "petfile/Files.h"

#include "core/Text.h"

#include <QDateTime>
#include <QDir>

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

} // namespace

Checked<QByteArray> readFile(const QString& path, qint64 maxBytes, std::optional<qint64> firstBytes)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return Finding{FindingCode::FileMissing, info.fileName(), Text::tr("there is no such file.")};
    if (info.size() > maxBytes)
        return oversizedFile(info.fileName(), maxBytes);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Finding{FindingCode::FileUnreadable, info.fileName(),
                       Text::tr("cannot be read: %1.").arg(file.errorString())};
    return file.read(firstBytes.value_or(info.size()));
}

Finding oversizedFile(const QString& file, qint64 maxBytes)
{
    return {FindingCode::FileTooBig, file, Text::tr("the file is over the limit of %1.").arg(describeBytes(maxBytes))};
}

QString fileStamp(const QString& path)
{
    const QFileInfo info(path);
    return QString("%1 %2 %3").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch()).arg(path);
}

QString freeName(const QString& stem, const QString& ending)
{
    QString path = stem + ending;
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + ' ' + QString::number(number) + ending;
    return path;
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
    const Finding outside{FindingCode::PathOutside, name, Text::tr("this path leads outside the pet's folder.")};
    const Finding missing{FindingCode::FileMissing, name, Text::tr("the pet's folder has no such file.")};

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
            return Finding{FindingCode::PathAmbiguous, name, Text::tr("could mean any of %1.").arg(matches.join(", "))};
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
