#include "ui/farm/MarketHost.h"

#include "farm/trade/Invitation.h"
#include "petfile/Writing.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkInterface>

namespace petyard {
namespace {

constexpr auto marketServerName = "market-server";

/// Ends with the app, without a fuss: a market commits before it answers.
struct MarketProcess : QProcess {
    using QProcess::QProcess;
    ~MarketProcess() override
    {
        disconnect();
        kill();
        waitForFinished();
    }
};

QString addressOnTheNetwork()
{
    const QList<QHostAddress> all = QNetworkInterface::allAddresses();
    const auto found = std::ranges::find_if(all, [](const QHostAddress& each) {
        return each.protocol() == QAbstractSocket::IPv4Protocol && each.isGlobal();
    });
    return QString("%1:%2").arg(found == all.end() ? "127.0.0.1" : found->toString()).arg(farm::usualMarketPort);
}

} // namespace

void MarketHost::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    m_server = app->findChild<QProcess*>(marketServerName, Qt::FindDirectChildrenOnly);
    if (m_server == nullptr) {
        m_server = new MarketProcess(app);
        m_server->setObjectName(marketServerName);
        m_server->setStandardErrorFile(QProcess::nullDevice());
    }
    connect(m_server, &QProcess::stateChanged, this, &MarketHost::changed);
    connect(m_server, &QProcess::readyReadStandardOutput, this,
            [this] { show(QJsonDocument::fromJson(m_server->readAll())); });
    connect(m_server, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            setProperty("message", Text::tr("Cannot start %1: %2.").arg(m_server->program(), m_server->errorString()));
    });
    QFile kept(app->home().folders().ownMarket() + "/address.txt");
    setProperty("address",
                kept.open(QIODevice::ReadOnly) ? QString::fromUtf8(kept.readLine(300)) : addressOnTheNetwork());
    listMembers();
}

void MarketHost::start(QProcess& process, const QStringList& options, const QString& action,
                       const QStringList& words) const
{
    const Folders& folders = m_app->home().folders();
    process.start(folders.marketProgram(), options + QStringList{"--json", "--", action, folders.ownMarket()} + words);
}

void MarketHost::ask(const QStringList& options, const QString& action, const QStringList& words,
                     const std::function<void(const QJsonDocument&)>& then)
{
    auto* process = new MarketProcess(m_app);
    connect(process, &QProcess::finished, this, [process, then] { then(QJsonDocument::fromJson(process->readAll())); });
    connect(process, &QProcess::finished, process, &QObject::deleteLater);
    start(*process, options, action, words);
}

void MarketHost::show(const QJsonDocument& answer)
{
    setProperty("message", answer["message"].toString(answer["error"].toString()));
}

void MarketHost::serve()
{
    const QUrl url = farm::urlOfAddress(m_address);
    if (!url.isValid() || url.port() == 0) {
        setProperty("message", Text::tr("Give the address at which friends reach this computer, as HOST:PORT."));
        return;
    }
    // It only fills the field in next time.
    std::ignore = writeFile(m_app->home().folders().ownMarket() + "/address.txt", m_address.toUtf8());
    const QHostAddress host(url.host());
    const bool isLocal = host.isLoopback() || url.host() == u"localhost";
    const QString everywhere = host.protocol() == QAbstractSocket::IPv6Protocol ? "[::]:" : "0.0.0.0:";
    if (!serving())
        start(*m_server,
              {"--until-eof", "--listen=" + (isLocal ? url.authority() : everywhere + QString::number(url.port()))},
              "serve");
}

void MarketHost::stop()
{
    m_server->closeWriteChannel();
    m_invitation.clear();
    setProperty("message", QString());
}

void MarketHost::invite(const QString& member)
{
    ask({"--address=" + m_address, "--for=" + member}, "invite", {}, [this](const QJsonDocument& answer) {
        setProperty("invitation", answer["invitation"].toString());
        if (m_invitation.isEmpty())
            return show(answer);
        QGuiApplication::clipboard()->setText(m_invitation);
        setProperty("message", Text::tr("The invitation is copied. It lets one farm in, once."));
    });
}

void MarketHost::remove(const QString& member)
{
    ask({}, "remove", {member}, [this](const QJsonDocument& answer) {
        show(answer);
        listMembers();
    });
}

void MarketHost::audit()
{
    ask({}, "audit", {}, [this](const QJsonDocument& answer) { show(answer); });
}

void MarketHost::listMembers()
{
    ask({}, "members", {}, [this](const QJsonDocument& answer) {
        m_members.clear();
        for (const QJsonValue member : answer.array())
            m_members.append({member["id"].toString(), member["name"].toString()});
        emit changed();
    });
}

} // namespace petyard
