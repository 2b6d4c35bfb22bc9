#include "sprites/FrameFolder.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace petyard {
namespace {

void markUsed(const QString& path)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
}

} // namespace

FrameFolder::FrameFolder(QString path, qint64 budget) : m_path(std::move(path)), m_budget(budget) {}

Result<PackedLook> FrameFolder::load(const Attire& attire) const
{
    const QString stamp = stampOf(attire);
    const QString file =
        m_path + '/' +
        QCryptographicHash::hash((attire.sheet + attire.actionSheet).toUtf8(), QCryptographicHash::Sha1).toHex();
    if (std::optional<PackedLook> cached = PackedLook::open(file, stamp)) {
        markUsed(file);
        return std::move(*cached);
    }

    const Checked<DecodedLook> decoded = readLook(attire);
    if (!decoded)
        return Error{decoded.error().text()};
    PackedLook inMemory(*decoded, stamp);
    if (!inMemory.save(file))
        return inMemory;
    std::optional<PackedLook> onDisk = PackedLook::open(file, stamp);
    prune();
    return std::move(onDisk ? *onDisk : inMemory);
}

void FrameFolder::prune() const
{
    qint64 total = 0;
    for (const QFileInfo& file : QDir(m_path).entryInfoList(QDir::Files | QDir::Hidden, QDir::Time)) {
        total += file.size();
        if (total > m_budget)
            QFile::remove(file.filePath());
    }
}

} // namespace petyard
