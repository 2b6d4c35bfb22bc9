#pragma once

#include "support/Pets.h"

// Zips as other programs write them, and as none should.
namespace petyard::testing {

struct ZipEntry {
    QByteArray name;
    QByteArray content; ///< Of a link, where it leads.
    bool isLink = false;
};

/// `options` are libarchive's, such as "zip:compression=store".
QByteArray zipOf(const QList<ZipEntry>& entries, const char* options = "");
QList<ZipEntry> entriesOf(const PetFiles& files, const QString& folder = {});

/// The same zip, with every entry claiming that unpacked size.
QByteArray claiming(QByteArray zip, quint32 size);

} // namespace petyard::testing
