#include "sound/Voice.h"

#include <QFileInfo>

#include <cmath>

namespace petyard {
namespace {

/// From -1 to 1. Unlike qHash, it is the same on every machine.
double quirkOf(const QString& text)
{
    return qChecksum(text.toUtf8()) % 9 / 4.0 - 1;
}

} // namespace

Voice voiceOf(const Friend& pal, const Pet& pet, const QString& voices)
{
    const QString own = voices + '/' + pet.id;
    const bool hasOwn = pet.builtin && QFileInfo::exists(own);
    const double octavesBigger = std::log2(static_cast<double>(pal.size) / Friend().size);
    const double semitones = (hasOwn ? 0 : 3 * quirkOf(pet.name)) + quirkOf(pal.id) - 1.5 * octavesBigger;
    return {hasOwn ? own : voices + '/' + nameOf(pet.group), std::exp2(semitones / 12)};
}

} // namespace petyard
