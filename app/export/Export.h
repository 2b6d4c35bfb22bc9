#pragma once

#include "export/Package.h"
#include "petfile/Parcel.h"

namespace petyard {

struct ExportRequest {
    QString source;      ///< A path that holds one pet, in any format.
    QString destination; ///< Its ending decides: a `.zip`, an animated `.webp`, or else a folder.
    Edition edition = Edition::Full;
    bool replaces = false; ///< An existing file. A folder that holds anything is never written to.
    Amendments amendments;
    Cut cut;
};

/// All of it or nothing. Safe on any thread.
Status exportPet(const ExportRequest& request);

/// Writes files as a new folder, or into an empty one: all or nothing.
Status writeFolder(const QString& folder, const QMap<QString, QByteArray>& files);

} // namespace petyard
