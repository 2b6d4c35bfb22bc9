#include "sound/PlayerProcess.h"

#include <cmath>

namespace petyard {
namespace {

/// Sounds come in bunches, and each start of the program delays one.
constexpr std::chrono::seconds lingerTime(2);
/// Longer than any sound, so only one that a sound server has left hanging is killed.
constexpr std::chrono::seconds playOutTime(15);
constexpr std::chrono::seconds retryTime(30);

} // namespace

PlayerProcess::PlayerProcess(QString program) : m_program(std::move(program))
{
    m_linger.setSingleShot(true);
    m_linger.setInterval(lingerTime);
    connect(&m_linger, &QTimer::timeout, this, [this] {
        if (m_loop.file.isEmpty())
            dismiss();
    });
}

PlayerProcess::~PlayerProcess()
{
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect(this);
        process->kill();
        process->waitForFinished(1000);
    }
}

void PlayerProcess::setVolume(int volume)
{
    // So that the slider's steps sound about even.
    m_gain = std::pow(volume / 100.0, 1.5);
    m_retry = QDeadlineTimer();
    if (m_current != nullptr)
        send("volume", {.gain = m_gain});
}

void PlayerProcess::play(const Cue& cue)
{
    if (wake())
        send("play", cue);
}

void PlayerProcess::playSolo(const Cue& cue)
{
    // One that was dismissed may still be playing the last.
    for (QProcess* process : findChildren<QProcess*>()) {
        if (process != m_current)
            process->kill();
    }
    if (cue.file.isEmpty() ? m_current != nullptr : wake())
        send("solo", cue);
}

void PlayerProcess::loop(const Cue& cue)
{
    m_loop = cue;
    if (m_current != nullptr)
        send("loop", cue);
    else if (!cue.file.isEmpty())
        wake();
}

bool PlayerProcess::wake()
{
    if (m_current == nullptr && m_retry.hasExpired())
        start();
    // One that does not read is not given a backlog.
    return m_current != nullptr && m_current->bytesToWrite() < 16'384;
}

void PlayerProcess::start()
{
    auto* const process = new QProcess(this);
    m_current = process;
    // ALSA complains at length where there is no card.
    process->setStandardErrorFile(QProcess::nullDevice());
    connect(process, &QProcess::readyRead, this, [this] { emit answered(true); });
    connect(process, &QProcess::finished, this, [this, process](int code) { forget(process, code != 0); });
    connect(process, &QProcess::errorOccurred, this, [this, process](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            forget(process, true);
    });
    process->start(m_program, {});
    send("volume", {.gain = m_gain});
    send("loop", m_loop);
}

void PlayerProcess::send(const QByteArray& verb, const Cue& cue)
{
    if (m_current == nullptr)
        return;
    const QByteArrayList words{verb, QByteArray::number(cue.gain), QByteArray::number(cue.pan),
                               QByteArray::number(cue.pitch), cue.file.toUtf8()};
    m_linger.start();
    m_current->write(words.join(' ') + '\0');
}

void PlayerProcess::dismiss()
{
    if (QProcess* const process = std::exchange(m_current, nullptr)) {
        process->closeWriteChannel();
        QTimer::singleShot(playOutTime, process, &QProcess::kill);
    }
}

void PlayerProcess::forget(QProcess* process, bool hasFailed)
{
    process->deleteLater();
    if (process != m_current)
        return;
    m_current = nullptr;
    if (hasFailed) {
        m_retry.setRemainingTime(retryTime);
        emit answered(false);
    }
}

} // namespace petyard
