#include "support/Zips.h"

#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>

namespace petyard::testing {

QByteArray zipOf(const QList<ZipEntry>& entries, const char* options)
{
    QByteArray bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_set_options(writer, options);
    archive_write_set_passphrase(writer, "secret");
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(
        writer, &bytes, nullptr,
        [](archive*, void* into, const void* block, size_t size) {
            static_cast<QByteArray*>(into)->append(static_cast<const char*>(block), static_cast<qsizetype>(size));
            return static_cast<la_ssize_t>(size);
        },
        nullptr);
    for (const ZipEntry& entry : entries) {
        archive_entry* header = archive_entry_new();
        archive_entry_set_pathname(header, entry.name.constData());
        archive_entry_set_mode(header, (entry.isLink ? AE_IFLNK : AE_IFREG) | 0644);
        archive_entry_set_symlink(header, entry.isLink ? entry.content.constData() : nullptr);
        archive_entry_set_size(header, entry.isLink ? 0 : entry.content.size());
        if (archive_write_header(writer, header) != ARCHIVE_OK)
            qFatal("%s", archive_error_string(writer));
        archive_write_data(writer, entry.content.constData(), entry.isLink ? 0 : entry.content.size());
        archive_entry_free(header);
    }
    archive_write_free(writer);
    return bytes;
}

QList<ZipEntry> entriesOf(const PetFiles& files, const QString& folder)
{
    QList<ZipEntry> entries;
    for (const auto& [name, bytes] : files.asKeyValueRange())
        entries.append({(folder + name).toUtf8(), bytes});
    return entries;
}

QByteArray claiming(QByteArray zip, quint32 size)
{
    // The size stands in each entry's own header, and again in the list at the end.
    for (const auto& [signature, offset] : {std::pair("PK\3\4", 22), std::pair("PK\1\2", 24)}) {
        for (qsizetype at = zip.indexOf(signature); at >= 0; at = zip.indexOf(signature, at + 1))
            qToLittleEndian(size, zip.data() + at + offset);
    }
    return zip;
}

} // namespace petyard::testing
