#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// A name's words in lower case, however they are joined: `walkFast_02` gives walk, fast and 02.
QStringList wordsIn(const QString& name);

/// The clip that artists mean by those words, joined by hyphens. Empty if they are no usual name.
QString clipCalled(const QString& words);

/// Gives clips that have their artist's names ours. Where several mean the same, the rest stay as tricks.
void nameClips(QList<DraftClip>& drawn);

/// One that no behaviour and no clip of the draft has.
QString freeTrickName(const QString& wanted, const QList<DraftClip>& taken);

} // namespace petyard::convert
