#pragma once

#include "senses/Senses.h"

#include <QImage>
#include <QObject>
#include <QRegion>

#include <memory>

namespace petyard {

/// An image, in the form that its back end shows fastest. It may not outlive its Overlay.
class Slide {
public:
    virtual ~Slide() = default;
};

using SharedSlide = std::shared_ptr<const Slide>;

/// A picture above other programs' windows, on every workspace. It never takes the keyboard.
/// It is on the screen from its first `show` until it is destroyed, and may not outlive its Overlay.
class Pane : public QObject {
    Q_OBJECT

public:
    /// In the order of stacking, from the lowest up. Only a friend and a menu hear of a pointer that holds no button.
    enum class Role { Seat, Friend, Toy, Ornament, Menu };

    virtual void setTitle(const QString& title) = 0;
    /// Takes the slide's size. What has not changed since the last call costs nothing.
    virtual void show(const SharedSlide& slide, QPointF topLeft) = 0;
    /// Where it takes clicks, in the pixels of the slide that is shown next. At first it takes none.
    virtual void setInput(const QRegion& region) = 0;

signals:
    // Positions are the desktop's. After a press, moves and the release come wherever the pointer goes.
    // A receiver may move the pane or change its slide, and must not destroy it.
    void pressed(Qt::MouseButton button, QPointF position);
    void moved(QPointF position);
    void released(Qt::MouseButton button, QPointF position);
    void pointerLeft();
};

/// One way of putting pictures on the desktop.
class Overlay : public QObject {
    Q_OBJECT

public:
    /// As `PETYARD_OVERLAY` takes it.
    virtual QString name() const = 0;
    /// Those of the same desktop, with which it may share a connection.
    virtual Senses& senses() = 0;
    /// What it cannot draw on this desktop, a sentence each.
    virtual QStringList limits() { return {}; }

    /// The image is premultiplied ARGB, and its pixel ratio is the scale of the monitor that it is for.
    virtual SharedSlide upload(const QImage& image) = 0;
    virtual std::unique_ptr<Pane> createPane(Pane::Role role) = 0;
    /// Whether a pixel can be partly clear.
    virtual bool blends() const { return true; }
    /// Puts all panes but a menu behind other programs' windows, or in front of them again.
    virtual void keepBehind(bool isBehind) = 0;
    /// Sends what panes have been told since the last call, their destruction too.
    virtual void flush() = 0;

signals:
    /// Every slide has to be uploaded again, as when a compositor starts or stops.
    void slidesSpoiled();
};

} // namespace petyard
