#pragma once

#include "farm/Views.h"
#include "ui/App.h"

#include <QProcess>

namespace petyard {

/// Hosting a market from the window, through the program that `petyard market` runs. The server belongs to the app, so
/// it outlasts the page.
class MarketHost : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY changed)
    Q_PROPERTY(bool serving READ serving NOTIFY changed)
    /// The one that was last given, or a guess.
    Q_PROPERTY(QString address MEMBER m_address NOTIFY addressChanged)
    Q_PROPERTY(QString invitation MEMBER m_invitation NOTIFY changed)
    Q_PROPERTY(QString message MEMBER m_message NOTIFY changed)
    Q_PROPERTY(QList<petyard::farm::RowView> members READ members NOTIFY changed)

public:
    void setApp(App* app);
    bool serving() const { return m_server != nullptr && m_server->state() != QProcess::NotRunning; }
    QList<farm::RowView> members() const { return m_members; }

    /// On every interface, unless the address is this computer's loopback.
    Q_INVOKABLE void serve();
    Q_INVOKABLE void stop();
    /// Also copies it. With a `member`, it gives that farm a new key.
    Q_INVOKABLE void invite(const QString& member);
    Q_INVOKABLE void remove(const QString& member);
    Q_INVOKABLE void audit();
    Q_INVOKABLE void listMembers();

signals:
    void changed();
    void addressChanged();

private:
    void start(QProcess& process, const QStringList& options, const QString& action,
               const QStringList& words = {}) const;
    void ask(const QStringList& options, const QString& action, const QStringList& words,
             const std::function<void(const QJsonDocument&)>& then);
    void show(const QJsonDocument& answer);

    App* m_app = nullptr;
    QProcess* m_server = nullptr;
    QString m_address;
    QString m_invitation;
    QString m_message;
    QList<farm::RowView> m_members;
};

} // namespace petyard
