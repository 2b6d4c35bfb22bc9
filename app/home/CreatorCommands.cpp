#include "core/Text.h"
#include "export/Export.h"
#include "export/Starter.h"
#include "home/Handlers.h"
#include "home/Lookup.h"

#include <QDir>

namespace petyard::handlers {

void exportPet(const Call& call)
{
    const QString pet = call.request.arguments.first();
    const QJsonObject& options = call.request.options;
    ExportRequest request{pet, call.request.arguments.last(), Edition::Full, options["replace"].toBool()};
    if (options["portable"].toBool() || options["v1"].toBool())
        request.edition = options["v1"].toBool() ? Edition::V1 : Edition::Portable;
    // A path, unless no such file is there: a pet's name may have a slash in it too.
    if (!QDir::isAbsolutePath(pet) || !QFileInfo::exists(pet)) {
        const Result<Pet> shelved = lookUpPet(call.home->shelf(), pet);
        if (!shelved)
            return call.reply(Reply::refusal(shelved.error()));
        request.source = shelved->folder;
    }
    const Errands::Work work = [request, reply = call.reply]() -> Errands::Conclusion {
        const Status written = petyard::exportPet(request);
        return [=] {
            reply(written ? Reply::success(QJsonObject{{"path", request.destination}})
                          : Reply::refusal(written.error()));
        };
    };
    call.home->errands().enqueueWork(work);
}

void newPet(const Call& call)
{
    const QString folder = call.request.arguments.first();
    const Status written = writeStarter(folder, Folders::standard());
    call.reply(written ? Reply::success(QJsonObject{{"path", folder}}) : Reply::refusal(written.error()));
}

} // namespace petyard::handlers
