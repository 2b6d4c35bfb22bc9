#include "playpets/Plan.h"

#include "core/Text.h"
#include "petfile/Check.h"
#include "petfile/Import.h"
#include "petfile/SheetFile.h"
#include "playpets/PetFinder.h"

#include <QDir>

namespace petyard::playpets {
namespace {

/// "aria" or "noah" for a Mini in the realistic style, which is how an earlier PlayPets drew the full-size pair.
QString fullSizeId(const Friend& pal)
{
    const bool isMini = pal.pet == "aria-mini" || pal.pet == "noah-mini";
    return isMini && pal.visualStyle == VisualStyle::Realistic ? pal.pet.section('-', 0, 0) : QString();
}

/// In PlayPets the plain folders are the Minis.
QString builtinId(const QString& folder)
{
    return folder == "aria" || folder == "noah" ? folder + "-mini" : folder.section('-', 0, 0);
}

QString nameFromFolder(const Origin& origin)
{
    const QString name = origin.builtin.isEmpty() ? QString(origin.folder).replace('\\', '/').section('/', -1)
                                                  : origin.builtin.section('-', 0, 0);
    return shortened(visibleLine(name.left(1).toUpper() + name.mid(1)), Friend::maxNameLength);
}

class Planner {
public:
    Planner(const Save& save, const QString& originalFolder, const History& history, const Folders& folders,
            bool preview)
        : m_history(history), m_folders(folders), m_preview(preview), m_finder(save, originalFolder), m_shelf(folders)
    {
        m_plan.save = save;
        m_plan.left = save.left;
    }

    Result<Plan> plan()
    {
        QSet<QString> worn;
        for (const SavedFriend& saved : std::as_const(m_plan.save.friends)) {
            worn.insert(saved.assetId);
            if (m_history.friends.contains(saved.pal.id))
                ++m_plan.alreadyHere;
            else
                m_plan.newcomers.append(newcomer(saved));
        }
        for (const QString& assetId : m_finder.imported()) {
            const Origin origin = m_finder.find(assetId).value_or(Origin());
            if (worn.contains(assetId) || m_history.pets.contains(assetId) || !origin.builtin.isEmpty())
                continue;
            if (const Result<Pet> pet = importedPet(assetId, origin); !pet)
                m_plan.left.append(pet.error().message);
        }
        for (const Pet& pet : std::as_const(m_plan.pets)) {
            if (QFileInfo::exists(pet.folder + "/actions.json"))
                m_plan.left.append(Text::tr("The extra poses of %1, such as digging and fishing.").arg(pet.name));
        }
        if (m_failure)
            return *m_failure;
        return m_plan;
    }

private:
    Newcomer newcomer(const SavedFriend& saved)
    {
        Newcomer arrival{.pal = saved.pal, .notes = saved.notes};
        Friend& pal = arrival.pal;
        const Origin origin = m_finder.find(saved.assetId).value_or(Origin());
        const Result<Pet> pet =
            origin.builtin.isEmpty() ? importedPet(saved.assetId, origin) : builtinPet(arrival, origin);
        if (pet) {
            pal.pet = pet->id;
            arrival.petName = pet->name;
            arrival.sheet = attireOf(pet->wardrobe, pal.visualStyle, Season::Spring).sheet;
        } else {
            pal.pet = pal.pet.isEmpty() ? "playpets-" + saved.assetId : pal.pet;
            arrival.parkedReason = pet.error().message;
        }
        if (pal.name.isEmpty())
            pal.name = pet && fullSizeId(pal).isEmpty() ? pet->name : nameFromFolder(origin);
        if (pal.name.isEmpty())
            pal.name = Text::tr("Friend");
        if (pet && !pet->offersPartner && pal.relation == Relation::Partner) {
            pal.relation = Relation::Friend;
            arrival.notes.append(Text::tr("%1 cannot be a partner, so Partner becomes Friend.").arg(pet->name));
        }
        return arrival;
    }

    Result<Pet> builtinPet(Newcomer& arrival, const Origin& origin) const
    {
        Friend& pal = arrival.pal;
        pal.pet = builtinId(origin.builtin);
        if (const std::optional<Pet> fullSize = fullSizeFor(pal, m_shelf))
            pal.pet = fullSize->id;
        if (fullSizeId(pal).isEmpty())
            pal.visualStyle = VisualStyle::Illustrated;
        else
            arrival.notes.append(Text::tr("The full-size look cannot be loaded. It is put on at a later start."));
        return m_shelf.pet(pal.pet);
    }

    Result<Pet> importedPet(const QString& assetId, const Origin& origin)
    {
        if (m_plan.pets.contains(assetId))
            return m_plan.pets[assetId];
        if (m_history.pets.contains(assetId))
            return m_shelf.pet(m_history.pets[assetId]);
        if (origin.folder.isEmpty())
            return Error{Text::tr("Its pet was not found. If the save has moved, give its original folder.")};
        if (!QDir::isAbsolutePath(origin.folder) || !QFileInfo(origin.folder).isDir())
            return Error{Text::tr("The pet in %1 is no longer there.").arg(singleLine(origin.folder))};

        PetFolder found = readPet(origin.folder);
        if (m_preview) {
            found.findings += found.pet ? checkPixels(*found.pet).findings : Findings();
        } else {
            const Imported imported = importPet(origin.folder, m_folders, m_folders.arrivals());
            found.findings = imported.findings;
            if (found.pet)
                found.pet->id = imported.id;
        }
        const Finding* error = firstError(found.findings);
        if (error == nullptr)
            return m_plan.pets[assetId] = *found.pet;
        // A full disk is no reason to park anyone.
        if (error->code == FindingCode::WriteFailed)
            m_failure = Error{error->text()};
        return Error{Text::tr("The pet in %1 cannot be read. %2").arg(singleLine(origin.folder), error->text())};
    }

    const History& m_history;
    const Folders& m_folders;
    bool m_preview;
    PetFinder m_finder;
    Shelf m_shelf;
    Plan m_plan;
    std::optional<Error> m_failure;
};

} // namespace

Result<Plan> makePlan(const Save& save, const QString& originalFolder, const History& history, const Folders& folders,
                      bool preview)
{
    return Planner(save, originalFolder, history, folders, preview).plan();
}

std::optional<Pet> fullSizeFor(const Friend& pal, const Shelf& shelf)
{
    const Result<Pet> pet = shelf.pet(fullSizeId(pal));
    return pet && pet->builtin && decodeSheet(pet->wardrobe.illustrated.sheet) ? std::optional(*pet) : std::nullopt;
}

StyleFiles standInSheets(const Friend& pal, const QString& saveFolder)
{
    StyleFiles files;
    if (fullSizeId(pal).isEmpty())
        return files;
    const QDir folder(saveFolder + "/builtin/" + fullSizeId(pal) + "/realistic");
    const QStringList seasons = namesOf<Season>();
    for (const QFileInfo& file : folder.entryInfoList({"*.png", "*.webp"}, QDir::Files, QDir::Name)) {
        if (!decodeSheet(file.filePath()))
            continue;
        const auto season =
            std::ranges::find_if(seasons, [&](const QString& word) { return file.fileName().contains(word); });
        (season == seasons.end() ? files.sheet : files.seasonal[*fromName<Season>(*season)]) = file.filePath();
    }
    return files;
}

} // namespace petyard::playpets
