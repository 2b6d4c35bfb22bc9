#include "agents/Journal.h"

#include "agents/Dialect.h"
#include "petfile/Files.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

namespace petyard {
namespace {

constexpr qint64 longestNews = mebibyte;
/// The lines that matter are short. The others hold whole prompts and outputs, and are not even parsed.
constexpr qsizetype longestSign = 16 * kibibyte;

std::optional<Happening> signIn(Agent agent, const QJsonObject& line)
{
    const QString type = line["type"].toString();
    if (agent == Agent::Gemini && type == "info" && line["content"] == "Request cancelled.")
        return Happening::Interrupt;
    if (agent == Agent::Codex && line["payload"]["type"] == "task_complete" && line["payload"]["error"].isObject())
        return Happening::Failure;
    if (agent != Agent::Copilot)
        return std::nullopt;
    if (type == "permission.completed")
        return Happening::Answered;
    if (line.contains("agentId") || (type != "abort" && type != "session.error"))
        return std::nullopt;
    return type == "abort" ? Happening::Interrupt : Happening::Failure;
}

} // namespace

Journal::Journal(Agent agent, QString path) : m_agent(agent), m_path(std::move(path))
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Journal::grew);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Journal::grew);
    m_offset = agent == Agent::Claude ? 0 : QFileInfo(m_path).size();
    takeNews();
}

QList<Happening> Journal::takeNews()
{
    QFile file(m_path);
    const QFileInfo info(m_path);
    // It may be made only after the first prompt.
    if (!info.exists() && info.dir().exists() && m_watcher.directories().isEmpty())
        m_watcher.addPath(info.path());
    if (!QFileInfo(m_path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    // A file that is replaced loses its watch.
    if (m_watcher.files().isEmpty())
        m_watcher.addPath(m_path);
    if (m_agent == Agent::Claude)
        return statusChange(file.read(longestSign));
    m_offset = std::clamp(m_offset, file.size() - longestNews, file.size());
    const QByteArray bytes = file.seek(m_offset) ? file.read(longestNews) : QByteArray();
    const QByteArray wholeLines = bytes.left(bytes.lastIndexOf('\n') + 1);
    m_offset += wholeLines.size();
    QList<Happening> news;
    for (const QByteArray& line : wholeLines.split('\n')) {
        if (const std::optional<Happening> sign =
                line.size() <= longestSign ? signIn(m_agent, QJsonDocument::fromJson(line).object()) : std::nullopt)
            news.append(*sign);
    }
    return news;
}

QList<Happening> Journal::statusChange(const QByteArray& file)
{
    const QJsonObject json = QJsonDocument::fromJson(file).object();
    const std::pair status(json["status"].toString(), json["statusUpdatedAt"].toInteger());
    if (status.first.isEmpty() || status == m_status)
        return {};
    const QString before = std::exchange(m_status, status).first;
    if (status.first == "idle")
        return {Happening::AtRest};
    if (status.first == "waiting")
        return {Happening::StillAsks};
    return before == "waiting" ? QList{Happening::Answered} : QList<Happening>();
}

QString journalFor(Agent agent, const QString& session, const QString& transcript, Origin& origin)
{
    const QString folder = Dialect::folderOf(agent);
    if (agent == Agent::Copilot)
        return session.contains('/') ? QString() : folder + "/session-state/" + session + "/events.jsonl";
    if (agent != Agent::Claude)
        return (agent == Agent::Codex || agent == Agent::Gemini) && transcript.endsWith(".jsonl") ? transcript
                                                                                                  : QString();
    for (qsizetype index = 0; index < origin.ancestry.size(); ++index) {
        QString path = QString("%1/sessions/%2.json").arg(folder, QString::number(origin.ancestry[index].pid));
        const Checked<QByteArray> bytes = QFileInfo(path).isFile() ? readFile(path, longestSign) : QByteArray();
        if (bytes && QJsonDocument::fromJson(*bytes)["sessionId"] == session) {
            origin.ancestry.remove(0, index);
            return path;
        }
    }
    return {};
}

} // namespace petyard
