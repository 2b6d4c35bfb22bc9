#pragma once

#include "core/Clock.h"
#include "core/Names.h"

#include <QUrl>

namespace petyard {

enum class Sender { User, Friend };
enum class Protocol { Ollama, OpenAi };

template <>
struct Names<Sender> {
    static constexpr std::array words{"user", "friend"};
};
template <>
struct Names<Protocol> {
    static constexpr std::array words{"ollama", "openai"};
};

struct Message {
    static constexpr int longestFromUser = 4000;
    static constexpr int longestReply = 16'000;

    qint64 id = 0;
    Sender from = Sender::User;
    QString text;
    Millis at = 0;
    QString model; ///< What wrote a friend's message; empty for a scripted line.
    bool cutShort = false;
    QString guest; ///< The id of another friend who said it, in a chat between two.
    QString guestName;
};

/// A model on a server. It says where its key is, and never holds it.
struct Provider {
    QString name;
    Protocol type = Protocol::Ollama;
    QUrl url;
    QString model;
    QString keyVariable;
    QString keyEntry; ///< In the system's keychain.
    int timeoutSeconds = 120;
};

} // namespace petyard
