#include "senses/informants/BusInformant.h"

#include <QDBusConnectionInterface>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace petyard {
namespace {

constexpr auto ownBusName = "org.petyard.Desktop";
constexpr auto ownBusPath = "/org/petyard/Desktop";
constexpr int helperAnswersWithinMs = 1000;

QRectF rectFromList(const QJsonValue& list)
{
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble(), list[3].toDouble()};
}

} // namespace

BusInformant::BusInformant(const QString& service)
    : m_service(service), m_watcher(service, QDBusConnection::sessionBus())
{
    const QDBusConnectionInterface* bus = QDBusConnection::sessionBus().interface();
    m_isServed = bus != nullptr && bus->isServiceRegistered(service).value();
    connect(&m_watcher, &QDBusServiceWatcher::serviceOwnerChanged, this,
            [this](const QString&, const QString&, const QString& owner) {
                // By way of none, since a new owner knows nothing of us.
                m_isServed = false;
                reconsider();
                m_isServed = !owner.isEmpty();
                reconsider();
            });
}

BusInformant::~BusInformant()
{
    if (m_isListening)
        QDBusConnection::sessionBus().unregisterService(ownBusName);
}

void BusInformant::watch(bool on)
{
    if (std::exchange(m_isWanted, on) != on)
        reconsider();
}

void BusInformant::reconsider()
{
    QDBusConnection bus = QDBusConnection::sessionBus();
    const bool shouldListen = m_isWanted && isAvailable();
    if (shouldListen && !m_isListening) {
        bus.registerObject(ownBusPath, this, QDBusConnection::ExportScriptableSlots);
        m_isListening = bus.registerService(ownBusName);
        if (m_isListening)
            runHelper(true);
    } else if (!shouldListen && std::exchange(m_isListening, false)) {
        if (m_isServed)
            runHelper(false);
        bus.unregisterService(ownBusName);
        m_pointer.reset();
        setSurvey({});
    }
    emit changed();
}

void BusInformant::Tell(const QString& json) // NOLINT(readability-identifier-naming)
{
    const QJsonObject news = m_isListening ? QJsonDocument::fromJson(json.toUtf8()).object() : QJsonObject();
    if (news.contains("pointer"))
        m_pointer = rectFromList(news["pointer"]).topLeft();
    if (!news.contains("windows"))
        return;
    Survey survey;
    const QJsonArray outputs = news["outputs"].toArray();
    for (const QJsonValue output : outputs)
        survey.outputs.append({rectFromList(output["area"]), rectFromList(output["workArea"])});
    const QJsonArray windows = news["windows"].toArray();
    for (const QJsonValue window : windows) {
        survey.windows.append({static_cast<quint32>(qHash(window["id"].toString())) | 1U, rectFromList(window["frame"]),
                               window["fullscreen"].toBool(), window["borderless"].toBool(), window["floats"].toBool(),
                               window["active"].toBool()});
    }
    setSurvey(survey);
}

QDBusMessage BusInformant::call(const QString& path, const QString& interface, const QString& method,
                                const QVariantList& arguments) const
{
    QDBusMessage message = QDBusMessage::createMethodCall(m_service, path, interface, method);
    message.setArguments(arguments);
    message.setAutoStartService(false);
    return QDBusConnection::sessionBus().call(message, QDBus::Block, helperAnswersWithinMs);
}

} // namespace petyard
