#pragma once

#include "ui/App.h"

namespace petyard {

/// The coding agents, for Settings: whether each one's hooks are installed, and which friend has it.
class AgentsModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY appChanged)
    /// What an MCP client has to start.
    Q_PROPERTY(QString mcpCommand READ mcpCommand CONSTANT)

public:
    AgentsModel();

    void setApp(App* app);
    QString mcpCommand() const;

    /// Reads the agents' files again, which other programs write too.
    Q_INVOKABLE void refresh();
    /// What installing or removing its hooks would change, in words. Empty if it is refused, which becomes a problem.
    Q_INVOKABLE QString preview(const QString& agent, bool installs);
    Q_INVOKABLE void editHooks(const QString& agent, bool installs);
    /// An empty `friendId` leaves the agent to the first friend.
    Q_INVOKABLE void assign(const QString& agent, const QString& friendId);
    Q_INVOKABLE void sendTestEvent(const QString& agent);

signals:
    void appChanged();

private:
    App* m_app = nullptr;
};

} // namespace petyard
