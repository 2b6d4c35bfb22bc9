#pragma once

#include "home/Home.h"
#include "home/chat/ChatCommands.h"
#include "home/chat/Conversations.h"
#include "stage/Stage.h"

namespace petyard {

/// What outlasts a chat view: each friend's draft and last fault. It also puts replies into bubbles.
class Chats : public QObject {
    Q_OBJECT

public:
    struct Desk {
        QString draft;
        QString fault;
    };

    Chats(const Context& context, Stage& stage);
    ~Chats() override { saveDrafts(); }

    Conversations& conversations() { return m_home.conversations(); }
    Desk desk(const QString& friendId) const { return m_desks.value(friendId); }
    void setDraft(const QString& friendId, const QString& draft);
    Result<QList<Message>> latest(const QString& friendId, int count, const QString& search);
    QList<Provider> providers();
    /// One with no name if there is none such.
    Provider provider(const QString& name);

    /// What the user could say next to a scripted friend.
    QStringList repliesFor(const QString& friendId, qint64 turn);
    /// Leaves the draft as it is.
    void reply(const QString& friendId, const QString& text);
    /// Sends the draft, and gives it back if nothing comes of it.
    void send(const QString& friendId);
    void retry(const QString& friendId);
    void stop(const QString& friendId);
    void startDuet(const QString& friendId, const QString& otherId, const QString& topic);
    void erase(const QString& friendId);

signals:
    void deskChanged(const QString& friendId);

private:
    Then<Said> ending(const QString& friendId, const QString& sent = {});
    void showGrowth();
    void noteDraft(const QString& friendId);
    void saveDrafts();

    Context m_context;
    Home& m_home;
    Stage& m_stage;
    QHash<QString, Desk> m_desks;
    QHash<QString, QString> m_growing;
    QTimer m_bubbleTimer;
    QSet<QString> m_unsaved; ///< Whose drafts have changed.
    QTimer m_draftTimer;
};

} // namespace petyard
