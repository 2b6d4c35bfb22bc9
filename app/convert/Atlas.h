#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// A draft's pictures packed into an action sheet, and the manifest's `petyard.actions` for them.
struct Atlas {
    /// Empty if they do not fit within the limits.
    static std::optional<Atlas> of(const QList<DraftClip>& drawn);

    QImage sheet;
    Json areas = Json::array();
    Json clips = Json::object();
};

/// The frame that all its pictures are placed in. It holds the anchor, which is the origin.
QRect frameOf(const DraftClip& clip);

} // namespace petyard::convert
