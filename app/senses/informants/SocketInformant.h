#pragma once

#include "senses/informants/Informant.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QTimer>

namespace petyard {

/// For a compositor that answers on one socket, and tells of changes on another. Neither kind tells of a window that is
/// being dragged, so while one floats it is also asked now and then, and often for as long as anything moves.
class SocketInformant : public Informant {
public:
    explicit SocketInformant(QString eventSocket);

    bool isAvailable() const override { return m_isAvailable; }
    void watch(bool on) override;

protected:
    static constexpr int answerMs = 200;

    /// Empty if it does not answer.
    virtual std::optional<Survey> ask() = 0;
    virtual void subscribe(QLocalSocket& /*events*/) {}
    /// Takes the whole events that have come. True if one of them can have changed the survey.
    virtual bool takeEvents(QLocalSocket& events) = 0;

    void lookForDrags();
    bool m_hasFloatingWindow = false;

private:
    void look();

    QString m_eventSocket;
    bool m_isAvailable;
    bool m_isWatching = false;
    QLocalSocket m_events;
    QTimer m_nextLook;
    QDeadlineTimer m_movingUntil;
    QDeadlineTimer m_freshUntil;
};

} // namespace petyard
