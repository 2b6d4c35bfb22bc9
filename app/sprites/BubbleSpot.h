#pragma once

#include <QList>
#include <QRectF>

#include <optional>

namespace petyard {

/// Where a bubble of that size goes: as near to above its speaker as it can be, inside `area`, and off the `taken`
/// ones. None if there is no room, and then it waits.
std::optional<QRectF> bubbleSpot(const QRectF& speaker, QSizeF size, const QRectF& area, const QList<QRectF>& taken);

} // namespace petyard
