#pragma once

#include "ui/App.h"
#include "ui/yard/Rows.h"

namespace petyard {

/// One friend's conversation, for a view. Only its end is read, and more as the user scrolls back.
class Chat : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY subjectChanged)
    Q_PROPERTY(QString friendId MEMBER m_friendId NOTIFY subjectChanged)
    Q_PROPERTY(QString search MEMBER m_search NOTIFY subjectChanged)
    /// Newest first.
    Q_PROPERTY(petyard::KeyedListModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString draft READ draft WRITE setDraft NOTIFY deskChanged)
    Q_PROPERTY(QString fault READ fault NOTIFY faultChanged)
    /// For scripted lines.
    Q_PROPERTY(QList<QString> replies MEMBER m_replies NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    Q_PROPERTY(bool canRetry MEMBER m_canRetry NOTIFY changed)
    /// The provider that the friend talks through, and its model; empty for scripted lines.
    Q_PROPERTY(QString provider MEMBER m_provider NOTIFY voiceChanged)
    Q_PROPERTY(QString model MEMBER m_model NOTIFY voiceChanged)
    /// The text of the row that is `growing`.
    Q_PROPERTY(QString growth MEMBER m_growth NOTIFY growthChanged)

public:
    Chat();

    void setApp(App* app);
    KeyedListModel* rows() { return &m_rows; }
    QString draft() const { return m_app != nullptr ? m_app->chats().desk(m_friendId).draft : QString(); }
    void setDraft(const QString& draft) { m_app->chats().setDraft(m_friendId, draft); }
    QString fault() const;

    Q_INVOKABLE void send() { m_app->chats().send(m_friendId); }
    Q_INVOKABLE void reply(const QString& text) { m_app->chats().reply(m_friendId, text); }
    Q_INVOKABLE void retry() { m_app->chats().retry(m_friendId); }
    Q_INVOKABLE void stop() { m_app->chats().stop(m_friendId); }
    Q_INVOKABLE void erase() { m_app->chats().erase(m_friendId); }
    Q_INVOKABLE void talkWith(const QString& otherId, const QString& topic);
    /// A name that is taken gets a number.
    Q_INVOKABLE void exportTo(const QString& path);
    Q_INVOKABLE void loadMore();

signals:
    void subjectChanged();
    void deskChanged();
    void faultChanged();
    void changed();
    void voiceChanged();
    void growthChanged();

private:
    void refresh();
    void refreshVoice();
    QVariantMap rowOf(const Message& message, const Message* before) const;

    App* m_app = nullptr;
    QString m_friendId;
    QString m_search;
    Rows m_rows;
    int m_wanted = 0;
    bool m_hasMore = false;
    bool m_busy = false;
    bool m_canRetry = false;
    QString m_readFault;
    QString m_provider;
    QString m_model;
    QString m_growth;
    QStringList m_replies;
};

} // namespace petyard
