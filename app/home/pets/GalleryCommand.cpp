#include "home/pets/GalleryCommand.h"

#include "web/Gallery.h"

#include <QJsonArray>

namespace petyard {
namespace {

struct SearchGalleries {
    QString words;

    void run(const Context& context, const Then<GalleryPage>& then) const
    {
        Worker* const worker = context.home != nullptr ? &context.home->readings() : nullptr;
        const auto search = [worker, wanted = words]() -> Result<GalleryPage> {
            Fetcher fetcher([worker] { return worker != nullptr && worker->isClosing(); });
            const GalleryPage found = searchGalleries(fetcher, wanted);
            return found.hasAnswer ? Result<GalleryPage>(found) : Error{found.faults.join('\n')};
        };
        worker != nullptr ? worker->run(context.home, search, then) : then(search());
    }
};

Reply replyToSearch(const GalleryPage& found)
{
    QJsonArray list;
    for (const GalleryPet& pet : found.pets) {
        list.append(QJsonObject{{"name", pet.name},
                                {"creator", pet.creator.isEmpty() ? "unknown" : pet.creator},
                                {"gallery", pet.gallery},
                                {"link", pet.link.toString(QUrl::FullyEncoded)},
                                {"description", pet.description}});
    }
    Reply reply = Reply::success(list);
    reply.warning = found.faults.join(' ');
    return reply;
}

QString galleryTable(const QJsonValue& value)
{
    const QJsonArray pets = value.toArray();
    QList<QStringList> rows{{Text::tr("NAME"), Text::tr("CREATOR"), Text::tr("LINK")}};
    for (const QJsonValue pet : pets)
        rows.append({wordOf(pet["name"]), wordOf(pet["creator"]), wordOf(pet["link"])});
    return pets.isEmpty() ? Text::tr("No pet matches.") + '\n' : tableOf(rows);
}

} // namespace

Command galleryCommand()
{
    using namespace takes;
    return {.verb = "gallery",
            .parameters = {optional(many(word("WORDS")))},
            .summary = Text::tr("Search codex-pets.net and OpenPets, over the network"),
            .needs = Command::Needs::Nothing,
            .run = [](const Call& call) { call.answer(SearchGalleries{call.text(0)}, replyToSearch); },
            .prose = galleryTable,
            .isSlow = true};
}

} // namespace petyard
