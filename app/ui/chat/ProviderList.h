#pragma once

#include "ui/App.h"

namespace petyard {

/// The providers, and the `provider` command for a form that waits for its answer.
class ProviderList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY appChanged)
    /// As `petyard provider list --json` gives them.
    Q_PROPERTY(QVariant all READ all NOTIFY allChanged)
    Q_PROPERTY(bool waiting MEMBER m_waiting NOTIFY waitingChanged)

public:
    void setApp(App* app);
    QVariant all() const;

    /// An answer that is overtaken by a later request is dropped.
    Q_INVOKABLE void ask(const QString& action, const QString& name, const QVariant& options);

signals:
    void appChanged();
    void allChanged();
    void waitingChanged();
    void answered(const QString& action, const QVariant& value);
    void refused(const QString& cause);

private:
    App* m_app = nullptr;
    bool m_waiting = false;
    int m_requests = 0;
};

} // namespace petyard
