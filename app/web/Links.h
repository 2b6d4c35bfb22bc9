#pragma once

#include "petfile/Parcel.h"
#include "web/Fetcher.h"

namespace petyard {

/// Downloads what a link names into `scratch`, and opens that: a zip, a manifest with its files, a picture, a page of
/// codex-pets.net or a `codex://pets/install` link.
Checked<Parcel> openLink(Fetcher& fetcher, const Source& link, const QString& scratch, const zip::Cancelled& cancelled);

} // namespace petyard
