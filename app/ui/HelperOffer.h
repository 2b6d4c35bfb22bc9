#pragma once

#include "home/screen/HelperCommand.h"
#include "ui/App.h"

namespace petyard {

/// The GNOME extension or the KWin script, for Settings.
class HelperOffer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY changed)
    /// gnome or kde; empty where none would add anything.
    Q_PROPERTY(QString desktop READ desktop CONSTANT)
    Q_PROPERTY(bool installed READ isInstalled NOTIFY changed)
    /// What the last change has to say.
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)

public:
    QString desktop() const { return m_kind ? nameOf(*m_kind) : QString(); }
    bool isInstalled() const { return m_kind && QFileInfo::exists(helperFolder(*m_kind)); }

    Q_INVOKABLE void setInstalled(bool installs)
    {
        const Result<EditDesktopHelper::Answer> answer = m_app->ask(EditDesktopHelper{installs});
        m_note = answer ? answer->note : QString();
        emit changed();
    }

signals:
    void changed();

private:
    App* m_app = nullptr;
    std::optional<HelperKind> m_kind =
        qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ? std::nullopt : desktopHelperKind();
    QString m_note;
};

} // namespace petyard
