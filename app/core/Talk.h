#pragma once

#include "core/Clock.h"
#include "core/Names.h"

#include <QUrl>

namespace petyard {

enum class Sender { User, Friend };
/// Three kinds of server, and three commands that the user is signed in to.
enum class Protocol { Ollama, OpenAi, Anthropic, Claude, Codex, Gemini };

/// Set for an agent that Petyard itself starts, whose work is no status to show.
constexpr auto hooksOffVariable = "PETYARD_NO_HOOKS";

template <>
struct Names<Sender> {
    static constexpr std::array words{"user", "friend"};
};
template <>
struct Names<Protocol> {
    static constexpr std::array words{"ollama", "openai", "anthropic", "claude", "codex", "gemini"};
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

/// A model on a server or behind a command. It says where its key is, and never holds it.
struct Provider {
    QString name;
    Protocol type = Protocol::Ollama;
    QUrl url;
    QString model;
    QString keyVariable;
    QString keyEntry; ///< In the system's keychain.
    int timeoutSeconds = 120;

    /// A command needs no address or key, and has a model of its own.
    bool isCommand() const { return type >= Protocol::Claude; }
    QString modelTitle() const { return model.isEmpty() ? nameOf(type) : model; }
};

} // namespace petyard
