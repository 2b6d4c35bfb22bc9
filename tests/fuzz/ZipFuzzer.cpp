#include "petfile/Search.h"
#include "petfile/Zip.h"

#include <QBuffer>
#include <QDirIterator>
#include <QTemporaryDir>

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using namespace petyard;
    QByteArray bytes(data, static_cast<qsizetype>(size));
    QBuffer packed(&bytes);
    packed.open(QIODevice::ReadOnly);
    const QTemporaryDir scratch;
    const QString folder = scratch.filePath("above/inside");
    QDir().mkpath(folder);
    if (zip::unpack(packed, "fuzz.zip", folder))
        petFoldersIn(folder);

    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (QDirIterator entry(scratch.path(), everything, QDirIterator::Subdirectories); entry.hasNext();) {
        const QFileInfo found(entry.next());
        const QString path = found.isSymLink() ? found.symLinkTarget() : found.filePath();
        if (!path.startsWith(folder + '/') && path != folder && path != scratch.filePath("above"))
            qFatal("Something left the folder");
    }
    return 0;
}
