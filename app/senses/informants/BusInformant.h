#pragma once

#include "senses/informants/Informant.h"

#include <QDBusMessage>
#include <QDBusServiceWatcher>

namespace petyard {

/// Listens to a helper of ours inside the compositor, which reports over the session bus while we hold our name there.
class BusInformant : public Informant {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.petyard.Desktop")

public:
    /// `service` is on the bus for as long as the helper can be reached.
    explicit BusInformant(const QString& service);
    ~BusInformant() override;

    bool isAvailable() const override { return m_isServed; }
    void watch(bool on) override;
    std::optional<QPointF> pointer() override { return m_pointer; }
    void reconsider() override;

public slots:
    /// JSON with `outputs` and `windows`, or with `pointer`.
    Q_SCRIPTABLE void Tell(const QString& json); // NOLINT(readability-identifier-naming)

protected:
    /// Starts or stops the helper's reports, if holding the name is not enough for that.
    virtual void runHelper(bool /*on*/) {}
    QDBusMessage call(const QString& path, const QString& interface, const QString& method,
                      const QVariantList& arguments = {}) const;

private:
    QString m_service;
    QDBusServiceWatcher m_watcher;
    bool m_isServed = false;
    bool m_isWanted = false;
    bool m_isListening = false;
    std::optional<QPointF> m_pointer;
};

} // namespace petyard
