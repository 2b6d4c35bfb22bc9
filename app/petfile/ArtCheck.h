#pragma once

#include "core/Actions.h"
#include "petfile/SheetFile.h"

namespace petyard {

/// Warnings about how a sheet is drawn, at most one of each kind for a row.
Findings checkArt(const DecodedSheet& decoded, const QString& file);

/// Warnings about the frames that an action sheet lacks, at most one of each kind for a clip.
Findings checkFrames(const Bitmap& actionSheet, const Actions& actions, const QString& file);

/// A warning if a wardrobe sheet does not stand where the one that it varies does. Another style may have another
/// build, so only `sameStyle` compares more than idle's ground line.
std::optional<Finding> checkAlignment(const SheetSurvey& sheet, const QString& file, const SheetSurvey& base,
                                      const QString& baseFile, bool sameStyle);

} // namespace petyard
