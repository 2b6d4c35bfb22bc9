#pragma once

#include "ui/Sprite.h"

#include <QQuickWindow>

namespace petyard {

/// One friend on the desktop: a window the size of a cell and the shape of its art. It needs no QML engine.
class FriendWindow : public QQuickWindow {
    Q_OBJECT

public:
    FriendWindow(App& app, Actor& actor);

    const Sprite& sprite() const { return *m_sprite; }

private:
    void follow();
    void shapeToArt();

    QPointer<Actor> m_actor;
    Sprite* m_sprite;
    std::weak_ptr<const Frames> m_shapedFrames;
    int m_shapedWidth = 0;
    QHash<size_t, QRegion> m_shapes;
};

} // namespace petyard
