#include "shell/Notifier.h"

#include <QDBusConnection>
#include <QDBusPendingReply>

namespace petyard {
namespace {

constexpr auto notifyService = "org.freedesktop.Notifications";
constexpr auto notifyPath = "/org/freedesktop/Notifications";

QDBusPendingCall callNotifier(const char* method, const QVariantList& arguments)
{
    QDBusMessage message = QDBusMessage::createMethodCall(notifyService, notifyPath, notifyService, method);
    message.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(message);
}

} // namespace

void Notifier::show(const QString& subject, const QString& title, const QString& details,
                    const std::function<void()>& shown)
{
    if (!std::exchange(m_isListening, true))
        QDBusConnection::sessionBus().connect({}, notifyPath, notifyService, "ActionInvoked", this,
                                              SLOT(takeAction(uint)));
    constexpr int usualTime = -1;
    // The title is plain text, and the details are markup.
    auto* answer = new QDBusPendingCallWatcher(
        callNotifier("Notify", {"Petyard", m_ids[subject], "petyard", title, details.toHtmlEscaped(),
                                QStringList{"default", tr("Show")}, QVariantMap{{"suppress-sound", true}}, usualTime}),
        this);
    connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer, subject, shown] {
        answer->deleteLater();
        const QDBusPendingReply<uint> id = *answer;
        if (!id.isValid())
            return;
        // It has been withdrawn or overtaken meanwhile.
        const uint other = m_ids.contains(subject) ? std::exchange(m_ids[subject], id.value()) : id.value();
        if (other != 0 && other != m_ids.value(subject))
            callNotifier("CloseNotification", {other});
        if (shown)
            shown();
    });
}

void Notifier::withdraw(const QString& subject)
{
    if (const uint id = m_ids.take(subject); id != 0)
        callNotifier("CloseNotification", {id});
}

void Notifier::takeAction(uint id)
{
    if (const QString subject = m_ids.key(id); !subject.isEmpty())
        emit clicked(subject);
}

} // namespace petyard
