#include "store/Seal.h"

#include "petfile/Files.h"

#include <QCryptographicHash>
#include <QFile>

namespace petyard {
namespace {

constexpr qint64 digestBytes = 32;

} // namespace

QByteArray digestOf(const QString& path, qint64 bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const qint64 end = bytes < 0 ? file.size() : bytes;
    for (QByteArray block; !(block = file.read(std::min(mebibyte, end - file.pos()))).isEmpty();)
        hash.addData(block);
    return hash.result();
}

bool isSealed(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.size() > digestBytes && file.seek(file.size() - digestBytes) &&
           file.readAll() == digestOf(path, file.size() - digestBytes);
}

bool seal(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::Append) && file.write(digestOf(path)) == digestBytes && file.flush();
}

bool unseal(const QString& path)
{
    QFile file(path);
    return file.resize(file.size() - digestBytes);
}

} // namespace petyard
