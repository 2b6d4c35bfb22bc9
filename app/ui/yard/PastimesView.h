#pragma once

#include "stage/Pastimes.h"

#include <QQmlEngine>

namespace petyard {

/// Fishing, the bug and the plate, as QML shows and starts them.
class PastimesView : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(bool fishing READ isFishing NOTIFY changed)
    /// The float is on the water.
    Q_PROPERTY(bool cast READ isCast NOTIFY changed)
    Q_PROPERTY(bool biting READ isBiting NOTIFY changed)
    Q_PROPERTY(QPointF floatSpot MEMBER m_floatSpot CONSTANT)
    Q_PROPERTY(bool served READ isServed NOTIFY changed)
    Q_PROPERTY(QPointF plateSpot READ plateSpot NOTIFY changed)
    /// Empty while none is about.
    Q_PROPERTY(QString bugPicture READ bugPicture NOTIFY bugChanged)
    Q_PROPERTY(QPointF bugSpot READ bugSpot NOTIFY bugChanged)
    Q_PROPERTY(double bugAltitude READ bugAltitude NOTIFY bugChanged)

public:
    PastimesView(Pastimes& pastimes, const Stage& stage);

    bool isFishing() const { return m_pastimes.line() != YardPlay::Line::Off; }
    bool isCast() const { return m_pastimes.line() == YardPlay::Line::Waiting || isBiting(); }
    bool isBiting() const { return m_pastimes.line() == YardPlay::Line::Biting; }
    bool isServed() const { return m_pastimes.plate().has_value(); }
    QPointF plateSpot() const { return m_pastimes.plate().value_or(QPointF()); }
    QString bugPicture() const;
    QPointF bugSpot() const { return m_pastimes.bug().spot(); }
    double bugAltitude() const { return m_pastimes.bug().altitude(); }

    Q_INVOKABLE void startFishing(const QString& friendId) { m_pastimes.startFishing(friendId); }
    Q_INVOKABLE void reelIn() { m_pastimes.reelIn(); }
    Q_INVOKABLE void stopFishing() { m_pastimes.stopFishing(); }
    Q_INVOKABLE void chaseBug(const QString& friendId) { m_pastimes.chaseBug(friendId); }
    Q_INVOKABLE void swing(const QString& friendId) { m_pastimes.swing(friendId); }
    Q_INVOKABLE void open(int surprise, const QString& friendId) { m_pastimes.open(surprise, friendId); }
    Q_INVOKABLE void serveTreats(const QString& friendId) { m_pastimes.serveTreats(friendId); }

signals:
    void changed();
    void bugChanged();
    /// `picture` is a file of `things/`.
    void told(const QString& title, const QString& details, const QString& picture);

private:
    void announce(const Find& find);

    Pastimes& m_pastimes;
    QPointF m_floatSpot;
};

} // namespace petyard
