#include "senses/informants/SocketInformant.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace petyard {
namespace {

Survey::Output hyprlandOutput(const QJsonValue& monitor)
{
    QSizeF size =
        QSizeF(monitor["width"].toDouble(), monitor["height"].toDouble()) / std::max(monitor["scale"].toDouble(1), 0.1);
    if (monitor["transform"].toInt() % 2 == 1)
        size.transpose();
    const QRectF area(QPointF(monitor["x"].toDouble(), monitor["y"].toDouble()), size);
    const QJsonValue panels = monitor["reserved"];
    return {area,
            area - QMarginsF(panels[0].toDouble(), panels[1].toDouble(), panels[2].toDouble(), panels[3].toDouble())};
}

/// Written from Hyprland's documentation, and tested only against a mock.
class HyprlandInformant final : public SocketInformant {
public:
    explicit HyprlandInformant(const QString& folder) : SocketInformant(folder + "/.socket2.sock"), m_folder(folder) {}

    std::optional<QPointF> pointer() override
    {
        lookForDrags();
        const QJsonObject position = QJsonDocument::fromJson(request("j/cursorpos")).object();
        return position.contains("x") ? std::optional(QPointF(position["x"].toDouble(), position["y"].toDouble()))
                                      : std::nullopt;
    }

    bool raise(const QList<qint64>& pids) override
    {
        const QJsonArray clients = QJsonDocument::fromJson(request("j/clients")).array();
        for (const qint64 pid : pids) {
            for (const QJsonValue client : clients) {
                if (client["pid"].toInteger() == pid)
                    return request("/dispatch focuswindow pid:" + QByteArray::number(pid)) == "ok";
            }
        }
        return false;
    }

private:
    /// A connection for each: Hyprland stands still while one is open.
    QByteArray request(const QByteArray& words) const
    {
        QLocalSocket socket;
        socket.connectToServer(m_folder + "/.socket.sock");
        QByteArray answer;
        if (socket.waitForConnected(answerMs))
            socket.write(words);
        while (socket.state() == QLocalSocket::ConnectedState && socket.waitForReadyRead(answerMs))
            answer += socket.readAll();
        return answer;
    }

    bool takeEvents(QLocalSocket& events) override
    {
        bool matters = false;
        while (events.canReadLine())
            matters |= !events.readLine().startsWith("windowtitle");
        return matters;
    }

    std::optional<Survey> ask() override
    {
        const QJsonArray monitors = QJsonDocument::fromJson(request("j/monitors")).array();
        if (monitors.isEmpty())
            return std::nullopt;
        Survey survey;
        QList<QJsonValue> shown;
        for (const QJsonValue monitor : monitors) {
            survey.outputs.append(hyprlandOutput(monitor));
            shown << monitor["activeWorkspace"]["id"] << monitor["specialWorkspace"]["id"];
        }
        const QJsonArray clients = QJsonDocument::fromJson(request("j/clients")).array();
        for (const QJsonValue client : clients) {
            if (!client["mapped"].toBool() || client["hidden"].toBool() || !shown.contains(client["workspace"]["id"]))
                continue;
            const bool floats = client["floating"].toBool();
            m_hasFloatingWindow |= floats;
            // Once a flag with a mode, and later a number in which 1 is maximised.
            const bool isFullscreen = client["fullscreen"].toBool() ? client["fullscreenMode"].toInt() == 0
                                                                    : client["fullscreen"].toInt() >= 2;
            survey.windows.append({static_cast<quint32>(qHash(client["address"].toString())) | 1U,
                                   {client["at"][0].toDouble(), client["at"][1].toDouble(),
                                    client["size"][0].toDouble(), client["size"][1].toDouble()},
                                   isFullscreen,
                                   floats,
                                   floats,
                                   client["focusHistoryID"] == 0});
        }
        std::ranges::stable_sort(survey.windows, {}, [](const SeenWindow& window) {
            return std::tuple(window.isFullscreen, window.floats, window.hasKeyboard);
        });
        return survey;
    }

    QString m_folder;
};

} // namespace

std::unique_ptr<Informant> hyprlandInformant(const QString& folder)
{
    return std::make_unique<HyprlandInformant>(folder);
}

} // namespace petyard
