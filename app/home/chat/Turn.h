#pragma once

#include "chat/ModelCall.h"
#include "chat/Repertoire.h"
#include "core/Memory.h"

namespace petyard {

class Home;
class RunningApp;

/// One thing that a friend says, from its script or its model, until it is saved.
struct Utterance {
    Message message;   ///< With no text if it failed outright.
    QStringList lines; ///< The scripted lines that it was made from.
    std::optional<Error> fault;
};

/// What a friend has made of the user's message.
struct Heard {
    QString topic;
    std::optional<Memory> told;
    QString doing; ///< When the message came.
    /// What has been done about it. This is said in place of a reply, since a model would not know.
    QString outcome = {};
};

/// `unsaved` are memories that it has only just made.
Speaker speakerFor(Home& home, const Friend& pal, const QString& guest = {}, const QList<Memory>& unsaved = {});
/// Understands a message, and begins what it asks for. `app` may be null.
Heard hear(Home& home, RunningApp* app, const Friend& pal, const QString& message);
/// A line on each topic, as one message. With `mayAsk`, a question may follow.
Utterance scriptedLines(Home& home, const Speaker& speaker, const QStringList& topics, bool mayAsk = false);
/// What a friend with no model answers. What was not `heard` is another friend's message.
Utterance scriptedAnswer(Home& home, Speaker speaker, const QString& message, const std::optional<Heard>& heard);
/// Asks the friend's model to go on from `talk`. The call is `owner`'s child, and deletes itself after `done`.
Result<ModelCall*> askModel(Home& home, const Speaker& speaker, const QList<Message>& talk, QObject* owner,
                            std::function<void(const Utterance&)> done);

} // namespace petyard
