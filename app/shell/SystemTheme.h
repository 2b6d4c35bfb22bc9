#pragma once

#include "home/Home.h"

#include <QDBusVariant>

namespace petyard {

/// Tells the Home whether the desktop prefers dark, as its settings portal has it. It asks only once `theme=system`.
class SystemTheme : public QObject {
    Q_OBJECT

public:
    explicit SystemTheme(Home& home);

private slots:
    void take(const QDBusVariant& value);
    void takeChange(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void listenIfWanted();

    Home& m_home;
    bool m_isListening = false;
};

} // namespace petyard
