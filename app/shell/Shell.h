#pragma once

#include "overlay/Desktop.h"
#include "overlay/portable/PortableOverlay.h"
#include "shell/Windows.h"
#include "stage/Troupe.h"

namespace petyard {

/// The running app: one Stage, and its three views.
class Shell : public QObject, public Screen {
    Q_OBJECT

public:
    Shell(Home& home, Lawn lawn, quint32 seed);

    void open(std::optional<Mode> mode) override;
    void quit() override;

    Stage& stage() { return m_stage; }
    App& app() { return m_app; }
    Windows& windows() { return m_windows; }

signals:
    void finished();

private:
    void windowClosed();

    Stage m_stage;
    ThreadWorker m_decoder;
    SheetCache m_sheets;
    Troupe m_troupe;
    App m_app;
    PortableOverlay m_overlay;
    Desktop m_desktop;
    Windows m_windows;
};

} // namespace petyard
