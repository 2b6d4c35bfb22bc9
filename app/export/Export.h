#pragma once

#include "export/Package.h"

namespace petyard {

struct ExportRequest {
    QString source;      ///< A pet, as `readPet` takes it, or a zip of one.
    QString destination; ///< Its ending decides: a `.zip`, an animated `.webp`, or else a folder.
    Edition edition = Edition::Full;
    bool replaces = false; ///< An existing file. A folder that holds anything is never written to.
};

/// All of it or nothing. Safe on any thread.
Status exportPet(const ExportRequest& request);

/// Writes files as a new folder, or into an empty one: all or nothing.
Status writeFolder(const QString& folder, const QMap<QString, QByteArray>& files);

} // namespace petyard
