#pragma once

#include "chat/ModelCall.h"
#include "chat/Repertoire.h"

namespace petyard {

class Home;

/// One thing that a friend says, from its script or its model, until it is saved.
struct Utterance {
    Message message; ///< With no text if it failed outright.
    QString line;    ///< The scripted line that it was made from.
    std::optional<Error> fault;
};

Speaker speakerFor(const Home& home, const Friend& pal, const QString& guest = {});

/// What a friend with no model answers.
Utterance scriptedAnswer(Home& home, const Speaker& speaker, const QString& message);

/// Asks the friend's model to go on from `talk`. The call is `owner`'s child, and deletes itself after `done`.
Result<ModelCall*> askModel(Home& home, const Speaker& speaker, const QList<Message>& talk, QObject* owner,
                            std::function<void(const Utterance&)> done);

} // namespace petyard
