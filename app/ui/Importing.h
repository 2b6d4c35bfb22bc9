#pragma once

#include "ui/App.h"

namespace petyard {

/// Imports as the Invite tab shows them: how far they are, and what the Codex folder has to offer.
class Importing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(int done READ done NOTIFY changed)
    Q_PROPERTY(int total READ total NOTIFY changed)
    /// How many pets in the Codex folder are not on the shelf.
    Q_PROPERTY(int offered READ offered NOTIFY changed)

public:
    void setApp(App* app);

    bool running() const { return m_app != nullptr && m_app->imports().isRunning(); }
    int done() const { return running() ? static_cast<int>(m_app->imports().progress().done) : 0; }
    int total() const { return running() ? static_cast<int>(m_app->imports().progress().total) : 0; }
    int offered() const { return static_cast<int>(m_offered.size()); }

    Q_INVOKABLE void cancel() { m_app->imports().cancel(); }
    Q_INVOKABLE void acceptOffer() { m_app->importPaths(std::exchange(m_offered, {})); }

signals:
    void changed();

private:
    void lookInCodexFolder();

    App* m_app = nullptr;
    QStringList m_offered;
    int m_looks = 0;
    Worker m_worker;
};

} // namespace petyard
