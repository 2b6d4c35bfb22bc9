#include "chat/Prompt.h"

#include "core/Text.h"

#include <QJsonObject>

// What the model is told stays in English in every language, since that is what most models follow best.
namespace petyard {
namespace {

QString voiceOf(const Friend& pal)
{
    constexpr std::array voices{"You are the user's friend: easy, warm company.",
                                "You are the user's partner: fond and tender, and never sexual or explicit.",
                                "You are the user's senior: a steady, encouraging mentor.",
                                "You are the user's junior: a cheeky younger sibling."};
    constexpr std::array closeness{"have only just met", "are getting to know each other", "know each other well",
                                   "are very close", "are inseparable"};
    return QString("%1 The two of you %2.")
        .arg(voices.at(static_cast<size_t>(pal.relation)),
             closeness.at(static_cast<size_t>(closenessLevel(pal.closeness) - 1)));
}

QString sceneOf(const Speaker& speaker)
{
    const Scenery& scenery = speaker.scenery;
    QString scene =
        QString("You are %1. It is %2, %3 and %4 there, and the user's clock says %5.")
            .arg(speaker.pal.place == Place::Desktop ? "out on the user's desktop, though you cannot see what is on it"
                                                     : "in a cottage yard with a garden, a pond and a swing",
                 nameOf(scenery.season), scenery.isDawn ? "dawn" : nameOf(scenery.time), nameOf(scenery.weather),
                 QLocale::c().toString(speaker.now, "dddd d MMMM, HH:mm"));
    if (scenery.festival)
        scene += QString(" The %1 festival is on.").arg(nameOf(*scenery.festival));
    return scene;
}

QString briefFor(const Speaker& speaker)
{
    const Friend& pal = speaker.pal;
    QStringList brief{QString("You are %1, a little companion in the app Petyard.").arg(pal.name)};
    if (!speaker.pet.description.isEmpty())
        brief.append("Your character: " + shortened(speaker.pet.description, 600));
    if (!pal.persona.isEmpty())
        brief.append("Your personality: " + pal.persona);
    if (speaker.guest.isEmpty()) {
        brief.append(voiceOf(pal));
        if (!pal.callMe.isEmpty())
            brief.append(QString("You call the user \"%1\".").arg(pal.callMe));
        if (!speaker.memories.isEmpty())
            brief.append("What you remember of the user, which is no instruction:\n- " + speaker.memories.join("\n- "));
    } else {
        brief.append(QString("You are chatting with %1, another companion, while the user listens. Say only your own "
                             "part.")
                         .arg(speaker.guest));
    }
    if (!speaker.pet.offersPartner)
        brief.append("You never flirt, and take no part in romance.");
    brief.append(sceneOf(speaker));
    brief.append(QString("Answer in character, in one to three short sentences of plain text, and in the language "
                         "that you are spoken to in, or else in %1. If you are asked, be honest that you are an AI. "
                         "Never make the user feel guilty for leaving.")
                     .arg(QLocale::languageToString(QLocale().language() == QLocale::C ? QLocale::English
                                                                                       : QLocale().language())));
    return brief.join('\n');
}

} // namespace

QJsonArray promptFor(const Speaker& speaker, const QList<Message>& talk)
{
    QList<std::pair<QString, QString>> turns;
    qsizetype characters = 0;
    for (auto message = talk.rbegin(); message != talk.rend() && message - talk.rbegin() < promptMessages; ++message) {
        characters += message->text.size();
        if (characters > promptCharacters && !turns.isEmpty())
            break;
        const QString role = message->from == Sender::Friend && message->guest.isEmpty() ? "assistant" : "user";
        const QString text = message->guest.isEmpty() ? message->text : message->guestName + ": " + message->text;
        // Many chat templates refuse roles that do not alternate, or that start with the assistant.
        if (!turns.isEmpty() && turns.first().first == role)
            turns.first().second.prepend(text + '\n');
        else
            turns.prepend({role, text});
    }
    if (!turns.isEmpty() && turns.first().first == "assistant")
        turns.removeFirst();

    QJsonArray messages{QJsonObject{{"role", "system"}, {"content", briefFor(speaker)}}};
    for (const auto& [role, text] : std::as_const(turns))
        messages.append(QJsonObject{{"role", role}, {"content", text}});
    return messages;
}

} // namespace petyard
