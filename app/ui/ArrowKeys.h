#pragma once

#include <QKeyEvent>

namespace petyard {

/// One step the way that an arrow key points. Null for any other key.
inline QPoint directionOf(const QKeyEvent& event)
{
    const auto is = [&event](Qt::Key key) { return event.key() == key ? 1 : 0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace petyard
