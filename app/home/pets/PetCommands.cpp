#include "home/pets/PetCommands.h"

#include "core/Text.h"
#include "export/Starter.h"
#include "home/Lookup.h"
#include "home/Reports.h"
#include "home/pets/GalleryCommand.h"
#include "home/screen/ScreenCommands.h"
#include "petfile/Check.h"

#include <QDir>
#include <QJsonArray>

namespace petyard {
namespace {

Attire baselineOf(const Pet& pet)
{
    Wardrobe wardrobe = pet.wardrobe;
    wardrobe.illustrated.seasonal.clear();
    return attireOf(wardrobe, VisualStyle::Illustrated, Season::Spring);
}

QJsonArray reportShelf(const QList<ListedPet>& shelf)
{
    QJsonArray list;
    for (const auto& [pet, drawn] : shelf) {
        QJsonObject entry = report(pet);
        entry["clips"] = QJsonArray::fromStringList(drawn.clips);
        entry["outfits"] = QJsonArray::fromStringList(pet.wardrobe.outfits.keys());
        entry["pixelArt"] = pet.wardrobe.isPixelArt.value_or(drawn.looksLikePixelArt);
        entry["temper"] = nameOf(temperOf(pet));
        entry["format"] = nameOf(pet.format);
        list.append(entry);
    }
    return list;
}

auto reportPath(const QString& path)
{
    return [path](Done) { return QJsonObject{{"path", path}}; };
}

Reply replyToCheck(const Findings& findings)
{
    QStringList errors;
    for (const Finding& finding : findings) {
        if (finding.isError)
            errors.append(finding.text());
    }
    const QJsonObject value{{"ok", errors.isEmpty()}, {"findings", toJson(findings)}};
    return {errors.isEmpty() ? Reply::Success : Reply::Refused, value, errors.join('\n')};
}

Reply replyToImport(const QList<Imported>& results)
{
    QJsonArray list;
    QStringList errors;
    for (const Imported& imported : results) {
        list.append(report(imported));
        if (const Finding* error = firstError(imported.findings))
            errors.append(Text::tr("%1 was not imported. %2").arg(singleLine(imported.path), error->text()));
    }
    return {errors.isEmpty() ? Reply::Success : Reply::Refused, list, errors.join('\n')};
}

Reply replyToUpdate(const Imported& result)
{
    const Finding* error = firstError(result.findings);
    return {error != nullptr ? Reply::Refused : Reply::Success, report(result),
            error != nullptr ? error->text() : QString()};
}

void runRemove(const Call& call)
{
    call.answer(RemovePet{call.word(0)}, [home = call.home](const Pet& pet) {
        QJsonArray parked;
        for (const Friend& pal : home->friends()) {
            if (pal.pet == pet.id)
                parked.append(pal.id);
        }
        return QJsonObject{{"id", pet.id}, {"name", pet.name}, {"parked", parked}};
    });
}

void runExport(const Call& call)
{
    const Edition lesser = call.flag("portable") ? Edition::Portable : Edition::Full;
    call.answer(ExportPet{{call.word(0), call.word(1), call.flag("v1") ? Edition::V1 : lesser, call.flag("replace")}},
                reportPath(call.word(1)));
}

void runNew(const Call& call)
{
    const NewPet request{call.word(0), call.flag("actions")};
    call.answer(request, [request](Done) {
        return QJsonObject{{"path", request.folder}, {"actions", request.withActions}};
    });
}

QString petsTable(const QJsonValue& value)
{
    const QJsonArray pets = value.toArray();
    QList<QStringList> rows{{"ID", Text::tr("NAME"), Text::tr("CREATOR"), Text::tr("LICENCE")}};
    for (const QJsonValue pet : pets)
        rows.append({wordOf(pet["id"]), wordOf(pet["name"]), wordOf(pet["creator"]), wordOf(pet["license"])});
    return tableOf(rows);
}

QString warningsOf(const QJsonValue& result)
{
    QString text;
    const QJsonArray findings = result["findings"].toArray();
    for (const QJsonValue finding : findings) {
        if (finding["severity"] == "warning")
            text += Text::tr("warning: %1\n").arg(wordOf(finding["message"]));
    }
    return text;
}

QString importSummary(const QJsonValue& value)
{
    const QJsonArray results = value.toArray();
    QString text;
    for (const QJsonValue pet : results) {
        if (pet["ok"].toBool())
            text += Text::tr("Imported %1 as %2.\n").arg(wordOf(pet["name"]), wordOf(pet["id"])) + warningsOf(pet);
    }
    return text;
}

QString updateSummary(const QJsonValue& value)
{
    return value["ok"].toBool() ? Text::tr("%1 has its new art.").arg(wordOf(value["name"])) + '\n' + warningsOf(value)
                                : QString();
}

QString checkSummary(const QJsonValue& value)
{
    return warningsOf(value) + (value["ok"].toBool() ? Text::tr("This pet can be imported.\n") : QString());
}

QString removalSummary(const QJsonValue& value)
{
    const QString parked =
        Text::tr("Friends with that look are parked until \"petyard set FRIEND pet=PET\" gives them another.\n");
    return Text::tr("%1 is off the shelf.\n").arg(wordOf(value["name"])) +
           (value["parked"].toArray().isEmpty() ? QString() : parked);
}

QString starterSummary(const QJsonValue& value)
{
    const QString actions =
        Text::tr("Its other clips are in actions.png, and actions-guide.png marks their anchors.\n");
    return Text::tr("Wrote %1. Draw over its spritesheet.png, and watch it with \"petyard preview\".\n")
               .arg(wordOf(value["path"])) +
           (value["actions"].toBool() ? actions : QString());
}

} // namespace

void ListPets::run(const Context& context, const Then<QList<ListedPet>>& then) const
{
    Worker& worker = context.home->readings();
    const auto list = [&worker, pets = context.home->shelf().all(),
                       folders = context.home->folders()]() -> Result<QList<ListedPet>> {
        QList<ListedPet> listed;
        for (const Pet& pet : pets) {
            if (worker.isClosing())
                return Error{quittingReply().error};
            const std::optional<Drawn> known = rememberedClips(folders, baselineOf(pet));
            const Checked<Drawn> drawn = known ? *known : decodeClips(folders, baselineOf(pet));
            listed.append({pet, drawn ? *drawn : Drawn()});
        }
        return listed;
    };
    worker.run(context.home, list, then);
}

void ImportPets::run(const Context& context, const Then<QList<Imported>>& then) const
{
    context.home->imports().start(paths, then);
}

void ShelveCopy::run(const Context& context, const Then<Imported>& then) const
{
    Home* const home = context.home;
    const Result<Pet> old = pet.isEmpty() ? Pet() : lookUpPet(home->shelf(), pet);
    if (!old)
        return then(old.error());
    if (old->builtin || QFileInfo(home->folders().importedPets() + '/' + old->id).isSymLink())
        return then(Error{Text::tr("%1 is no imported copy, and cannot be updated.").arg(old->name)});
    Source first = source;
    first.isFirstEnough = true;
    home->slowCommands().run(
        home, [first, folders = home->folders(), id = old->id] { return shelveCopy(first, folders, id); },
        [home, then](const Imported& imported) {
            home->noteShelfChanged();
            then(imported);
        });
}

Result<Pet> RemovePet::run(const Context& context) const
{
    Home& home = *context.home;
    Result<Pet> found = lookUpPet(home.shelf(), pet);
    // One that no longer loads can still be removed by its id.
    if (!found && QDir(home.folders().importedPets()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).contains(pet))
        found = Pet{.id = pet, .name = pet};
    if (!found)
        return found;
    if (found->builtin)
        return Error{Text::tr("%1 is built in, and cannot be removed.").arg(found->name)};
    if (const Status removed = removeImported(found->id, home.folders()); !removed)
        return removed.error();
    home.noteShelfChanged();
    return found;
}

void ExportPet::run(const Context& context, const Then<Done>& then) const
{
    ExportRequest request = wanted;
    // A path, unless no such file is there: a pet's name may have a slash in it too.
    if (!QDir::isAbsolutePath(request.source) || !QFileInfo::exists(request.source)) {
        const Result<Pet> shelved = lookUpPet(context.home->shelf(), request.source);
        if (!shelved)
            return then(shelved.error());
        request.source = shelved->folder;
    }
    context.home->slowCommands().run(
        context.home, [request] { return exportPet(request); }, then);
}

Status NewPet::run(const Context& /*context*/) const
{
    return writeStarter(folder, withActions, Folders::standard());
}

Status PreviewPet::run(const Context& context) const
{
    if (context.app == nullptr)
        return notRunning();
    context.app->preview(path);
    return Done{};
}

QList<Command> petCommands()
{
    using namespace takes;
    return {
        {.verb = "pets",
         .summary = Text::tr("List the shelf"),
         .run = [](const Call& call) { call.answer(ListPets{}, reportShelf); },
         .prose = petsTable,
         .isSlow = true},
        {.verb = "check",
         .parameters = {path("PATH")},
         .summary = Text::tr("Validate a pet without importing it"),
         .needs = Command::Needs::Nothing,
         .run = [](const Call& call) { call.reply(replyToCheck(checkPet(call.word(0)))); },
         .prose = checkSummary},
        {.verb = "import",
         .parameters = {many(path("PATH-OR-LINK..."))},
         .summary = Text::tr("Copy pets onto the shelf: folders, zips, Shimeji packs, pictures or links"),
         .run = [](const Call& call) { call.answer(ImportPets{call.request.arguments}, replyToImport); },
         .prose = importSummary,
         .isSlow = true},
        {.verb = "update",
         .parameters = {word("PET"), path("PATH")},
         .summary = Text::tr("Give an imported pet new art; its friends wear it at once"),
         .run =
             [](const Call& call) {
                 call.answer(ShelveCopy{{call.word(1)}, call.word(0)}, replyToUpdate);
             },
         .prose = updateSummary,
         .isSlow = true},
        galleryCommand(),
        {.verb = "remove",
         .parameters = {word("PET")},
         .summary = Text::tr("Delete an imported pet; its friends are parked"),
         .run = runRemove,
         .prose = removalSummary},
        {.verb = "export",
         .parameters = {petOrPath("PET"), path("DEST"), flag("portable"), flag("v1"), flag("replace")},
         .summary = Text::tr("Write a pet as a folder, a .zip or an animated .webp"),
         .run = runExport,
         .prose = saying(Text::tr("Wrote %1.\n"), "path"),
         .isSlow = true},
        {.verb = "new",
         .parameters = {path("FOLDER"), flag("actions")},
         .summary = Text::tr("Start a pet from a template"),
         .needs = Command::Needs::Nothing,
         .run = runNew,
         .prose = starterSummary},
        {.verb = "preview",
         .parameters = {path("PATH")},
         .summary = Text::tr("Open a pet in the workbench, which follows your saves"),
         .needs = Command::Needs::Window,
         .run = [](const Call& call) { call.answer(PreviewPet{call.word(0)}); },
         .isSlow = true},
    };
}

} // namespace petyard
