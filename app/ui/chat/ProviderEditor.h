#pragma once

#include "home/chat/ProviderCommands.h"
#include "ui/App.h"

namespace petyard {

/// Tries, saves or removes the provider that a form describes. An answer that a later request has overtaken is dropped.
class ProviderEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY subjectChanged)
    /// Empty for a new provider.
    Q_PROPERTY(QString savedName MEMBER m_savedName NOTIFY subjectChanged)
    Q_PROPERTY(QString savedType READ savedType NOTIFY loaded)
    Q_PROPERTY(QString savedUrl READ savedUrl NOTIFY loaded)
    Q_PROPERTY(QString savedModel READ savedModel NOTIFY loaded)
    Q_PROPERTY(QString savedVariable READ savedVariable NOTIFY loaded)
    Q_PROPERTY(bool hasKey READ hasKey NOTIFY loaded)
    Q_PROPERTY(bool waiting MEMBER m_waiting NOTIFY waitingChanged)

public:
    ProviderEditor();

    QString savedType() const { return nameOf(m_saved.type); }
    QString savedUrl() const { return m_saved.url.toString(); }
    QString savedModel() const { return m_saved.model; }
    QString savedVariable() const { return m_saved.keyVariable; }
    bool hasKey() const { return !m_saved.keyEntry.isEmpty() && m_saved.keyVariable.isEmpty(); }

    /// What the next three work on.
    Q_INVOKABLE void fill(const QString& type, const QString& url, const QString& model, const QString& key,
                          const QString& variable);
    Q_INVOKABLE void listModels();
    Q_INVOKABLE void test();
    /// `newName` counts only for a new provider.
    Q_INVOKABLE void save(const QString& newName);
    Q_INVOKABLE void remove();
    /// Typing narrows a list that is longer than `most`.
    Q_INVOKABLE static QStringList narrowed(const QStringList& models, const QString& typed, int most);

signals:
    void subjectChanged();
    void loaded();
    void waitingChanged();
    void listed(const QStringList& models);
    void replied(const QString& reply);
    /// It is saved or removed. `warning` is what failed after that.
    void finished(const QString& name, const QString& warning);
    void refused(const QString& cause);

private:
    template <typename Typed, typename Callback>
    void await(const Typed& request, Callback then);
    void conclude(const ProviderChange& change) { emit finished(change.provider.name, change.warning); }

    App* m_app = nullptr;
    QString m_savedName;
    Provider m_saved;
    ProviderForm m_form;
    bool m_waiting = false;
    int m_requests = 0;
};

} // namespace petyard
