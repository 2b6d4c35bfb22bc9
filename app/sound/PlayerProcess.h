#pragma once

#include "sound/Loudspeaker.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTimer>

namespace petyard {

/// Has `petyard-sound` play. That program runs only while there is something to hear, so the app maps no audio
/// library, holds no device, and never waits for a sound server.
class PlayerProcess final : public QObject, public Loudspeaker {
    Q_OBJECT

public:
    explicit PlayerProcess(QString program);
    ~PlayerProcess() override;

    /// From 0 to 100.
    void setVolume(int volume);

    void play(const Cue& cue) override;
    void playSolo(const Cue& cue) override;
    void loop(const Cue& cue) override;

signals:
    /// Whether the program has started and found a device.
    void answered(bool canPlay);

private:
    /// Starts the program if need be, and gives whether it may be written to.
    bool wake();
    void start();
    void send(const QByteArray& verb, const Cue& cue);
    /// It plays out what it has, and ends.
    void dismiss();
    void forget(QProcess* process, bool hasFailed);

    QString m_program;
    double m_gain = 0;
    Cue m_loop;
    QProcess* m_current = nullptr; ///< Those that were dismissed stay children until they end.
    QTimer m_linger;
    QDeadlineTimer m_retry;
};

} // namespace petyard
