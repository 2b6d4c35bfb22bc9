#include "home/chat/Turn.h"

#include "chat/Prompt.h"
#include "home/chat/Providers.h"
#include "store/ChatTables.h"

namespace petyard {

Speaker speakerFor(const Home& home, const Friend& pal, const QString& guest)
{
    const Result<Pet> pet = home.shelf().pet(pal.pet);
    return {pal, pet ? *pet : Pet(), home.scenery(), home.clock().now(), guest};
}

Utterance scriptedAnswer(Home& home, const Speaker& speaker, const QString& message)
{
    const Result<Repertoire> repertoire = Repertoire::load(home.folders().lines());
    const Result<Repertoire::Said> said = loadLinesSaid(home.database(), speaker.pal.id);
    if (!repertoire || !said)
        return {.fault = repertoire ? said.error() : repertoire.error()};
    const QString line = repertoire->answer(speaker, message, *said, *QRandomGenerator::global());
    return {{.from = Sender::Friend, .text = Repertoire::spoken(line, speaker), .at = home.epochNow()}, line};
}

Result<ModelCall*> askModel(Home& home, const Speaker& speaker, const QList<Message>& talk, QObject* owner,
                            std::function<void(const Utterance&)> done)
{
    const Result<Provider> provider = lookUpProvider(home, speaker.pal.provider);
    if (!provider)
        return provider.error();
    auto* call = new ModelCall(*provider, {}, owner);
    QObject::connect(call, &ModelCall::finished, owner, [&home, call, model = provider->model, done = std::move(done)] {
        call->deleteLater();
        done({{.from = Sender::Friend,
               .text = call->text(),
               .at = home.epochNow(),
               .model = model,
               .cutShort = call->fault().has_value()},
              {},
              call->fault()});
    });
    call->chat(promptFor(speaker, talk));
    return call;
}

} // namespace petyard
