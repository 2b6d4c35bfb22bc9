#include "petfile/ZipReader.h"

#include "core/Text.h"

#include <QStringDecoder>

#include <archive.h>
#include <archive_entry.h>

namespace petyard::zip {
namespace {

constexpr qsizetype blockBytes = 64 * kibibyte;
/// libarchive loads the whole list of entries before it gives the first, and a link's whole target with its entry.
constexpr qint64 longestStepBytes = 4 * mebibyte;
/// Beyond the file's size, for the block at each end of an entry. Entries that share their data need more.
constexpr qint64 rereadBytes = 2 * blockBytes * (entryLimit + 8);

/// An old zip does not say what its names are written in, and the packs that come in one are mostly Japanese.
QString entryName(const QByteArray& bytes)
{
    for (const char* encoding : {"UTF-8", "Shift_JIS"}) {
        QStringDecoder decode(encoding, QStringConverter::Flag::Stateless);
        if (QString name = decode.isValid() ? decode(bytes) : QString(); !name.isEmpty() && !decode.hasError())
            return name;
    }
    return QString::fromLatin1(bytes);
}

} // namespace

Reader::Reader(QIODevice& packed)
    : m_packed(packed), m_archive(archive_read_new()), m_input(blockBytes, 0), m_output(blockBytes, 0),
      m_stepBudget(longestStepBytes), m_wholeBudget(packed.size() + rereadBytes)
{
    archive_read_support_format_zip_seekable(m_archive);
    // It would merge macOS's side files into their owners, and unpack them unasked.
    archive_read_set_format_option(m_archive, "zip", "mac-ext", nullptr);
    archive_read_set_callback_data(m_archive, this);
    archive_read_set_read_callback(m_archive, [](archive*, void* data, const void** block) -> la_ssize_t {
        auto* self = static_cast<Reader*>(data);
        *block = self->m_input.constData();
        const qint64 count = self->m_packed.read(self->m_input.data(), blockBytes);
        self->m_stepBudget -= count;
        self->m_wholeBudget -= count;
        return std::min(self->m_stepBudget, self->m_wholeBudget) < 0 ? -1 : count;
    });
    archive_read_set_seek_callback(m_archive, [](archive*, void* data, la_int64_t offset, int whence) -> la_int64_t {
        QIODevice& device = static_cast<Reader*>(data)->m_packed;
        const qint64 origin = whence == SEEK_END ? device.size() : (whence == SEEK_CUR ? device.pos() : 0);
        const bool isInside = offset >= -origin && offset <= device.size() - origin;
        return isInside && device.seek(origin + offset) ? origin + offset : ARCHIVE_FATAL;
    });
    m_isOpen = packed.seek(0) && archive_read_open1(m_archive) == ARCHIVE_OK;
}

Reader::~Reader()
{
    archive_read_free(m_archive);
}

Result<std::optional<Reader::Entry>> Reader::next()
{
    if (!m_isOpen)
        return Error{Text::tr("it is cut short, or no zip at all")};
    archive_entry* header = nullptr;
    m_stepBudget = longestStepBytes;
    const int status = archive_read_next_header(m_archive, &header);
    m_hasList |= status >= ARCHIVE_WARN;
    if (status == ARCHIVE_EOF)
        return std::optional<Entry>();
    if (status < ARCHIVE_WARN || archive_entry_pathname(header) == nullptr)
        return fault();
    const auto type = archive_entry_filetype(header);
    return std::optional(Entry{.name = entryName(archive_entry_pathname(header)),
                               .kind = type == AE_IFDIR ? Entry::Kind::Folder
                                                        : (type == AE_IFLNK ? Entry::Kind::Link : Entry::Kind::File),
                               .size = archive_entry_size(header),
                               .target = entryName(archive_entry_symlink(header)),
                               .isEncrypted = archive_entry_is_encrypted(header) != 0});
}

Result<QByteArrayView> Reader::read()
{
    m_stepBudget = longestStepBytes;
    const la_ssize_t count = archive_read_data(m_archive, m_output.data(), blockBytes);
    if (count < 0)
        return fault();
    return QByteArrayView(m_output.constData(), count);
}

Error Reader::fault() const
{
    QString cause = singleLine(QString::fromUtf8(archive_error_string(m_archive)));
    cause.chop(cause.endsWith('.') ? 1 : 0);
    return {cause.isEmpty() ? Text::tr("it is damaged") : cause};
}

} // namespace petyard::zip
