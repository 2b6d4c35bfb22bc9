#pragma once

#include "petfile/Zip.h"

struct archive;

namespace petyard::zip {

/// One pass through a zip's entries, by libarchive.
class Reader {
public:
    struct Entry {
        enum class Kind { File, Folder, Link };

        QString name;
        Kind kind = Kind::File;
        qint64 size = 0; ///< As it claims.
        QString target;  ///< Of a link.
        bool isEncrypted = false;
    };

    explicit Reader(QIODevice& packed);
    ~Reader();
    Q_DISABLE_COPY_MOVE(Reader)

    /// Empty at the end.
    Result<std::optional<Entry>> next();
    /// More of the current entry; empty at its end. It is valid until the next call.
    Result<QByteArrayView> read();
    /// Whether it failed for a list of entries far longer than the limit allows.
    bool isListTooLong() const { return !m_hasList && m_stepBudget < 0; }

private:
    Error fault() const;

    QIODevice& m_packed;
    archive* m_archive;
    QByteArray m_input;
    QByteArray m_output;
    bool m_isOpen = false;
    bool m_hasList = false;
    qint64 m_stepBudget; ///< Bytes that the present call may still read.
    qint64 m_wholeBudget;
};

} // namespace petyard::zip
