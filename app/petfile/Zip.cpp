#include "petfile/Zip.h"

#include "core/Text.h"
#include "petfile/Manifest.h"
#include "petfile/ZipReader.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace petyard::zip {
namespace {

using Entry = Reader::Entry;

constexpr qsizetype longestEntryName = 1024;
constexpr qsizetype deepestEntry = 24;

/// libarchive gives and takes names in the thread's locale, and Qt's file names are UTF-8 in any.
auto namesInUtf8()
{
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return qScopeGuard([before = uselocale(utf8)] { uselocale(before); });
}

Finding damagedZip(const QString& name, const Error& cause)
{
    return {FindingCode::ZipDamaged, name, Text::tr("the zip cannot be read: %1.").arg(cause.message)};
}

Finding oversizedZip(const QString& name, const QString& limit)
{
    return {FindingCode::ZipTooBig, name, Text::tr("the zip is over the limit of %1.").arg(limit)};
}

bool isClutter(const QString& path)
{
    const QString file = path.section('/', -1);
    return path.split('/').contains("__MACOSX") || file.startsWith("._") || file == ".DS_Store";
}

/// Which of the entries to unpack. A pack may come with its whole program, and a manifest may name a file of any kind.
QList<bool> wantedAmong(const QList<Entry>& entries)
{
    static const QRegularExpression useful(
        R"((\.(json|png|webp|gif|jpe?g|xml|wav|txt|md)$|(^|/)(licen[sc]e|copying|notice|attribution|credits|readme)[^/]*$))",
        QRegularExpression::CaseInsensitiveOption);
    QSet<QString> petFolders;
    for (const Entry& entry : entries) {
        if (isManifestName(entry.name.section('/', -1)))
            petFolders.insert(entry.name.section('/', 0, -2));
    }
    QList<bool> wanted;
    for (const Entry& entry : entries) {
        bool isUseful = entry.name.contains(useful);
        for (int up = 2; up <= entry.name.count('/') + 2 && !isUseful; ++up)
            isUseful = petFolders.contains(entry.name.section('/', 0, -up));
        wanted.append(entry.kind == Entry::Kind::File && isUseful && !isClutter(entry.name));
    }
    return wanted;
}

/// Where a link leads, from the zip's root.
std::optional<QString> linkTarget(const Entry& link)
{
    return pathInside(link.target.startsWith('/') ? link.target : "./" + link.name + "/../" + link.target);
}

/// The entries, with clean names, if all are within the limits and the folder.
Checked<QList<Entry>> listEntries(QIODevice& packed, const QString& name)
{
    const QString tooMany = Text::tr("%1 entries").arg(entryLimit);
    Reader reader(packed);
    QList<Entry> entries;
    while (true) {
        const Result<std::optional<Entry>> next = reader.next();
        if (!next)
            return reader.isListTooLong() ? oversizedZip(name, tooMany) : damagedZip(name, next.error());
        if (!*next)
            return entries;
        Entry& entry = entries.emplace_back(**next);
        if (entries.size() > entryLimit)
            return oversizedZip(name, tooMany);
        if (entry.isEncrypted)
            return Finding{FindingCode::ZipEncrypted, name, Text::tr("the zip has a password.")};
        if (std::max(entry.name.size(), entry.target.size()) > longestEntryName ||
            entry.name.count('/') + entry.name.count('\\') > deepestEntry)
            return damagedZip(name, {Text::tr("the path of an entry is too long")});
        const std::optional<QString> inside = pathInside(entry.name);
        if (!inside || (entry.kind == Entry::Kind::Link && !linkTarget(entry)))
            return Finding{FindingCode::ZipOutside, name,
                           Text::tr("its entry \"%1\" leads outside the zip's folder.").arg(entry.name)};
        entry.name = *inside;
    }
}

Checked<Done> extract(Reader& reader, const Entry& entry, const QString& name, const QString& folder,
                      const Cancelled& cancelled)
{
    QFile file(folder + '/' + entry.name);
    QDir().mkpath(QFileInfo(file).path());
    if (file.exists())
        return damagedZip(name, {Text::tr("two entries are called \"%1\"").arg(entry.name)});
    const auto unwritable = [&] {
        return Finding{FindingCode::WriteFailed, name,
                       Text::tr("\"%1\" cannot be unpacked: %2.").arg(entry.name, file.errorString())};
    };
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return unwritable();
    while (!cancelled || !cancelled()) {
        const Result<QByteArrayView> block = reader.read();
        if (!block)
            return damagedZip(name, block.error());
        if (block->isEmpty())
            return Done{};
        if (file.pos() + block->size() > entry.size)
            return damagedZip(name, {Text::tr("\"%1\" is larger than it claims").arg(entry.name)});
        if (file.write(block->data(), block->size()) != block->size())
            return unwritable();
    }
    return cancellation(name);
}

} // namespace

bool matches(const QByteArray& bytes)
{
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6");
}

Checked<Done> unpack(QIODevice& packed, const QString& name, const QString& folder, const Cancelled& cancelled)
{
    if (packed.size() > packedLimit)
        return oversizedZip(name, Text::tr("%1 MiB").arg(packedLimit / mebibyte));
    const auto locale = namesInUtf8();
    const Checked<QList<Entry>> entries = listEntries(packed, name);
    if (!entries)
        return entries.error();

    const QList<bool> wanted = wantedAmong(*entries);
    qint64 unpacked = 0;
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        const qint64 size = wanted[index] ? entries->at(index).size : 0;
        if (size < 0 || size > unpackedLimit - unpacked)
            return oversizedZip(name, Text::tr("%1 MiB unpacked").arg(unpackedLimit / mebibyte));
        unpacked += size;
    }

    Reader reader(packed);
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        if (const auto next = reader.next(); !next)
            return damagedZip(name, next.error());
        if (!wanted[index])
            continue;
        if (Checked<Done> extracted = extract(reader, entries->at(index), name, folder, cancelled); !extracted)
            return extracted;
    }
    // Last, and only to files, so that nothing is ever written through a link.
    for (const Entry& entry : *entries) {
        const QFileInfo target(folder + '/' + (entry.kind == Entry::Kind::Link ? linkTarget(entry).value_or("") : ""));
        if (target.isFile() && QDir().mkpath(QFileInfo(folder + '/' + entry.name).path()))
            QFile::link(target.absoluteFilePath(), folder + '/' + entry.name);
    }
    return Done{};
}

Result<QByteArray> pack(const QMap<QString, QByteArray>& files)
{
    const auto locale = namesInUtf8();
    QByteArray bytes;
    archive* writer = archive_write_new();
    const auto freeWriter = qScopeGuard([writer] { archive_write_free(writer); });
    const auto append = [](archive*, void* into, const void* block, size_t size) {
        static_cast<QByteArray*>(into)->append(static_cast<const char*>(block), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    bool isSound = archive_write_open(writer, &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const auto& [name, content] : files.asKeyValueRange()) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), QFile::encodeName(name).constData());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
        archive_entry_set_size(entry.get(), content.size());
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        isSound = isSound && archive_write_header(writer, entry.get()) == ARCHIVE_OK &&
                  archive_write_data(writer, content.constData(), content.size()) == content.size();
    }
    if (!isSound || archive_write_close(writer) != ARCHIVE_OK)
        return Error{QString::fromUtf8(archive_error_string(writer))};
    return bytes;
}

} // namespace petyard::zip
