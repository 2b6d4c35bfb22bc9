#pragma once

#include "stage/Grip.h"
#include "ui/App.h"
#include "ui/PictureItem.h"

namespace petyard {

/// An actor's current frame, in the yard, the mini window or on the farm. The item is the whole frame, but only
/// the art takes the mouse: a click pats or pokes, a drag carries, and going to and fro strokes.
class Sprite : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY subjectChanged)
    Q_PROPERTY(QString friendId MEMBER m_friendId NOTIFY subjectChanged)
    Q_PROPERTY(bool atFarm MEMBER m_atFarm NOTIFY subjectChanged)
    /// Pixels per unit of the ground.
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY subjectChanged)
    Q_PROPERTY(bool arrived READ arrived NOTIFY posed)
    /// In the ground's units.
    Q_PROPERTY(QPointF feet READ feet NOTIFY posed)
    /// The point of this item that belongs on `feet`.
    Q_PROPERTY(QPointF footing READ footing NOTIFY posed)
    /// The figure's width, and its height above the feet, in pixels.
    Q_PROPERTY(QSizeF bodySize READ bodySize NOTIFY posed)
    Q_PROPERTY(bool held READ held NOTIFY posed)
    Q_PROPERTY(double cheer READ cheer NOTIFY posed)
    /// Where an umbrella and any other prop are held, from the feet, in pixels.
    Q_PROPERTY(QPointF torso READ torso NOTIFY posed)
    Q_PROPERTY(QPointF hand READ hand NOTIFY posed)
    /// rod, net, can, umbrella, or empty.
    Q_PROPERTY(QString prop READ prop NOTIFY propChanged)
    Q_PROPERTY(bool facesLeft READ facesLeft NOTIFY posed)
    /// It has reached where its outing took it.
    Q_PROPERTY(bool busy READ busy NOTIFY posed)
    Q_PROPERTY(bool devoted READ devoted NOTIFY posed)
    /// The closeness that goes up with the heart, and the picture of `things/` that it holds up.
    Q_PROPERTY(int gain READ gain NOTIFY posed)
    Q_PROPERTY(QString trophy READ trophy NOTIFY posed)
    Q_PROPERTY(bool indoors READ indoors NOTIFY posed)
    Q_PROPERTY(int snores READ snores NOTIFY posed)
    Q_PROPERTY(QString speech READ speech NOTIFY posed)
    /// One of its coding agents is waiting for the user.
    Q_PROPERTY(bool waiting READ waiting NOTIFY posed)

public:
    explicit Sprite(QQuickItem* parent = nullptr);

    bool arrived() const { return m_actor != nullptr && m_actor->hasArrived(); }
    QPointF feet() const { return m_actor ? m_actor->pose().feet : QPointF(); }
    QPointF footing() const;
    QSizeF bodySize() const;
    bool held() const { return m_actor != nullptr && m_actor->doing() == Doing::Held; }
    double cheer() const { return m_actor ? m_actor->pose().cheer : 1; }
    QPointF torso() const;
    QPointF hand() const;
    QString prop() const { return nameOf(m_posedProp); }
    bool facesLeft() const { return m_actor != nullptr && m_actor->pose().facesLeft; }
    bool busy() const { return m_actor != nullptr && m_actor->doing() == Doing::Busy; }
    bool devoted() const { return m_actor != nullptr && m_actor->isDevoted(); }
    int gain() const { return m_actor ? m_actor->pose().gain : 0; }
    QString trophy() const { return m_actor ? m_actor->pose().trophy : QString(); }
    bool indoors() const { return m_actor != nullptr && m_actor->pose().isIndoors; }
    int snores() const { return m_actor ? m_actor->pose().snores : 0; }
    QString speech() const { return m_actor ? m_actor->speech() : QString(); }
    bool waiting() const { return m_actor != nullptr && m_actor->duty().clip == clips::waiting; }

    bool contains(const QPointF& point) const override;

signals:
    void subjectChanged();
    void posed();
    void propChanged();
    void touched();
    void menuRequested();

protected:
    void updatePolish() override;
    /// The arrow keys move the friend, as a short drag would.
    void keyPressEvent(QKeyEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;

private:
    void follow();
    void pose();
    double pixelsPerPoint() const { return m_size / pointsPerSize; }

    App* m_app = nullptr;
    QString m_friendId;
    double m_zoom = 1;
    QPointer<Actor> m_actor;
    bool m_atFarm = false;
    double m_size = 0; ///< The actor's, in pixels.
    std::tuple<const Frames*, int, bool, Warp> m_posedPicture;
    QPointF m_pressOffset; ///< From the window's points to the ground's.
    QPointF m_hoveredAt;
    Prop m_posedProp = Prop::None;
    std::optional<Grip> m_grip;
};

} // namespace petyard
