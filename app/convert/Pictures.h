#pragma once

#include "convert/Draft.h"
#include "petfile/Conversion.h"

namespace petyard::convert {

/// A pet for each colour of each folder whose pictures are named by action. Those that it takes leave `files`.
Candidates findPictureSets(QStringList& files, const QString& root);

/// One picture or one animation, or a sheet if it is cut. Several files are the frames of one animation.
Candidate onePicture(const QStringList& files, const Cut& cut);

/// Whether they are PNG files that differ only in their numbers.
bool areNumberedFrames(const QStringList& files);

} // namespace petyard::convert
