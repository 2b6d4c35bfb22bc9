#pragma once

#include "core/Result.h"
#include "core/Talk.h"

#include <QJsonArray>
#include <QTimer>

namespace petyard {

/// One request to a provider. `finished` comes once, and never before the call that began it has returned.
class ModelCall : public QObject {
    Q_OBJECT

public:
    /// `key`, if not empty, is used in place of the provider's own.
    static ModelCall* to(const Provider& provider, const QString& key, QObject* parent);

    virtual void chat(const QJsonArray& messages) = 0;
    virtual void listModels() = 0;
    /// Ends it now, with that as its fault.
    void stop(const Error& why) { finish(why); }

    virtual QString text() const = 0;
    virtual QStringList models() const { return {}; }
    const std::optional<Error>& fault() const { return m_fault; }

signals:
    void grew();
    void finished();

protected:
    ModelCall(Provider provider, QObject* parent);

    const Provider& provider() const { return m_provider; }
    bool isFinished() const { return m_finished; }
    /// Starts the wait for the next sign of life.
    void noteActivity() { m_silence.start(); }
    /// For a chat that has come to its end.
    void finishReply(const std::optional<Error>& fault);
    void finish(std::optional<Error> fault);

    virtual Error silenceFault() const = 0;
    virtual QString withoutSecrets(QString text) const { return text; }
    virtual void hangUp() = 0;

private:
    Provider m_provider;
    QTimer m_silence;
    bool m_finished = false;
    std::optional<Error> m_fault;
};

} // namespace petyard
