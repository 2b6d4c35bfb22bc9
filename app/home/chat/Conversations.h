#pragma once

#include "home/chat/Turn.h"

#include <QPointer>

namespace petyard {

/// What is being said now, to each friend and between two. A message and its reply are saved together, or not at all.
/// Conversations.cpp has the user's talk, and ConversationsDuet.cpp that of two friends.
class Conversations : public QObject {
    Q_OBJECT

public:
    /// What was saved, and what went wrong. There may be both: a reply that was cut short.
    using Ending = std::function<void(const QList<Message>& said, const std::optional<Error>& fault)>;

    struct Duet {
        QString opener;
        QString other;
        QString topic;
        int turns = 0;
        bool paced = false; ///< Whether each turn is left time to be read.
    };

    explicit Conversations(Home& home);
    ~Conversations() override;

    /// `app` may be null.
    void send(const QString& friendId, const QString& text, RunningApp* app, Ending done);
    /// Has the last reply written again. The old one stays unless the new one has some text.
    void retry(const QString& friendId, Ending done);
    void startDuet(const Duet& duet, Ending done);
    /// What has come so far is kept.
    void stop(const QString& friendId);
    void stopAll();
    Status erase(const QString& friendId);
    /// Has every view read its messages again.
    void noteReplaced();

    /// A talk that is under way.
    struct Talk {
        QStringList friends;
        QString asked;       ///< The user's message, which is not saved yet.
        qint64 replaces = 0; ///< The id of the reply that is being written again.
        QString speaker;     ///< The id of whoever is making up a reply; empty between two turns.
        QPointer<ModelCall> call;
        QList<Message> said;
        std::optional<Heard> heard;
        QStringList script;
        Ending done;
    };

    /// Null unless the friend is in one.
    std::shared_ptr<Talk> talkOf(const QString& friendId) const { return m_talks.value(friendId); }

signals:
    /// Its messages, or whether it is in a talk.
    void changed(const QString& friendId);
    /// A model has begun its reply, or sent more of it.
    void replying(const QString& friendId, const QString& soFar);
    /// With no text, the reply came to nothing.
    void replied(const QString& friendId, const QString& text);

private:
    using SharedTalk = std::shared_ptr<Talk>;

    /// Refuses friends who have gone home or are talking already.
    SharedTalk begin(const QStringList& friendIds, Ending done);
    void answer(const SharedTalk& talk, const QList<Message>& history);
    void utter(const SharedTalk& talk, const Speaker& speaker, const QList<Message>& history,
               const std::function<void(const Utterance&)>& then);
    Status save(const Talk& talk, const Utterance& utterance, const QString& speakerName);
    void takeTurn(const SharedTalk& talk, const Duet& duet);
    Utterance scriptedTurn(Talk& talk, const Speaker& speaker);
    bool isLive(const SharedTalk& talk) const { return talkOf(talk->friends.first()) == talk; }
    void end(const SharedTalk& talk, const std::optional<Error>& fault);
    void interrupt(const QString& friendId, const Error& why);
    void dropLeavers();

    Home& m_home;
    QHash<QString, SharedTalk> m_talks;
};

} // namespace petyard
