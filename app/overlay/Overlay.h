#pragma once

#include "stage/Actor.h"

namespace petyard {

/// One way of putting friends on the desktop. All platform code lives behind it.
class Overlay : public QObject {
    Q_OBJECT

public:
    /// Shows an actor, and follows its frames and steps, for as long as the returned object lives.
    /// Its clear pixels click through, and it never takes the keyboard.
    virtual std::unique_ptr<QObject> show(Actor& actor) = 0;

    /// Of each screen, without panels and docks. The primary screen comes first.
    virtual QList<QRectF> workAreas() const = 0;
    virtual QPointF pointer() const = 0;

signals:
    void workAreasChanged();
    void menuRequested(const QString& friendId, QPoint position);
};

} // namespace petyard
