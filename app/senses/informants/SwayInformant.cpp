#include "senses/informants/SocketInformant.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace petyard {
namespace {

enum class SwayMessage : quint32 { Run = 0, Subscribe = 2, Tree = 4 };

constexpr qsizetype swayHeaderBytes = 14;
constexpr qsizetype swayLengthAt = 6;

void sendToSway(QLocalSocket& socket, SwayMessage type, const QByteArray& payload)
{
    const std::array numbers{static_cast<quint32>(payload.size()), static_cast<quint32>(type)};
    socket.write("i3-ipc" + QByteArray(reinterpret_cast<const char*>(numbers.data()), sizeof numbers) + payload);
    socket.flush();
}

/// Nothing until a whole one has come.
std::optional<QJsonDocument> takeFromSway(QLocalSocket& socket)
{
    const QByteArray header = socket.peek(swayHeaderBytes);
    if (header.size() < swayHeaderBytes)
        return std::nullopt;
    const qint64 whole = swayHeaderBytes + qFromUnaligned<quint32>(header.constData() + swayLengthAt);
    if (socket.bytesAvailable() < whole)
        return std::nullopt;
    return QJsonDocument::fromJson(socket.read(whole).mid(swayHeaderBytes));
}

QRectF swayRect(const QJsonValue& rect)
{
    return {rect["x"].toDouble(), rect["y"].toDouble(), rect["width"].toDouble(), rect["height"].toDouble()};
}

/// Sway's IPC has no word for where the pointer is.
class SwayInformant final : public SocketInformant {
public:
    explicit SwayInformant(const QString& socket) : SocketInformant(socket), m_socket(socket) {}

    bool knowsPointer() const override { return false; }

    std::optional<QPointF> pointer() override
    {
        lookForDrags();
        return std::nullopt;
    }

    bool raise(const QList<qint64>& pids) override
    {
        return std::ranges::any_of(pids, [this](qint64 pid) {
            return request(SwayMessage::Run, "[pid=" + QByteArray::number(pid) + "] focus")[0]["success"].toBool();
        });
    }

private:
    QJsonDocument request(SwayMessage type, const QByteArray& payload = {})
    {
        if (m_requests.state() != QLocalSocket::ConnectedState)
            m_requests.connectToServer(m_socket);
        if (m_requests.waitForConnected(answerMs))
            sendToSway(m_requests, type, payload);
        while (m_requests.state() == QLocalSocket::ConnectedState && m_requests.waitForReadyRead(answerMs)) {
            if (const std::optional<QJsonDocument> answer = takeFromSway(m_requests))
                return *answer;
        }
        // Its answer would be taken for the next one's.
        m_requests.abort();
        return {};
    }

    void subscribe(QLocalSocket& events) override
    {
        sendToSway(events, SwayMessage::Subscribe, R"(["window","workspace"])");
    }

    bool takeEvents(QLocalSocket& events) override
    {
        bool matters = false;
        while (const std::optional<QJsonDocument> event = takeFromSway(events))
            matters |= (*event)["change"] != "title";
        return matters;
    }

    std::optional<Survey> ask() override
    {
        const QJsonArray outputs = request(SwayMessage::Tree)["nodes"].toArray();
        if (outputs.isEmpty())
            return std::nullopt;
        Survey survey;
        for (const QJsonValue output : outputs) {
            const QJsonArray workspaces = output["nodes"].toArray();
            for (const QJsonValue workspace : workspaces) {
                if (workspace["name"] != output["current_workspace"])
                    continue;
                // That a monitor is off shows in its frames, whose return is an event too.
                survey.outputs.append({swayRect(output["rect"]), swayRect(workspace["rect"])});
                gather(workspace, false, survey.windows);
            }
        }
        std::ranges::stable_sort(survey.windows, {}, &SeenWindow::isFullscreen);
        return survey;
    }

    // NOLINTNEXTLINE(misc-no-recursion): as deep as the user has nested containers.
    void gather(const QJsonValue& node, bool floats, QList<SeenWindow>& windows)
    {
        if (node["visible"].toBool() && node["pid"].isDouble()) {
            m_hasFloatingWindow |= floats;
            // Its rectangle leaves out its title bar.
            const QRectF frame = swayRect(node["rect"]).adjusted(0, -node["deco_rect"]["height"].toDouble(), 0, 0);
            windows.append({static_cast<quint32>(node["id"].toInteger()), frame, node["fullscreen_mode"].toInt() > 0,
                            floats, floats, node["focused"].toBool()});
        }
        for (const QString list : {"nodes", "floating_nodes"}) {
            const QJsonArray children = node[list].toArray();
            for (const QJsonValue child : children)
                gather(child, floats || list != "nodes", windows);
        }
    }

    QString m_socket;
    QLocalSocket m_requests;
};

} // namespace

std::unique_ptr<Informant> swayInformant(const QString& socket)
{
    return std::make_unique<SwayInformant>(socket);
}

} // namespace petyard
