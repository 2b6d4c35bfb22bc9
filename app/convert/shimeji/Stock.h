#pragma once

#include "convert/Draft.h"
#include "convert/shimeji/Xml.h"

namespace petyard::convert::shimeji {

/// The actions that the standard frame numbers stand for, for frames of that size that come with no XML.
Element stockActions(QSize frame);

/// Whether it looks like the white mascot that artists paint over, and often leave some frames of.
bool looksLikeStockMascot(const Cel& cel);

} // namespace petyard::convert::shimeji
