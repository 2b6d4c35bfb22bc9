#include "convert/Grids.h"

#include "convert/ActionNames.h"
#include "convert/Gutters.h"
#include "core/Text.h"
#include "petfile/CodexKeys.h"
#include "petfile/ImageFile.h"
#include "petfile/PetFolder.h"

#include <QDir>

namespace petyard::convert {
namespace {

/// Codex's own, which keep their numbers on any grid.
QList<ClipPlan> defaultAnimations()
{
    QList<ClipPlan> plans;
    for (int row = 0; row < sheet::stateRows; ++row) {
        ClipPlan& plan = plans.emplace_back(ClipPlan{nameOf(static_cast<State>(row))});
        for (const int ms : sheet::timings(static_cast<State>(row)))
            plan.steps.append({row * sheet::columns + static_cast<int>(plan.steps.size()), ms});
    }
    return plans;
}

/// The manifest's animations over the defaults. One under a state's other name stands for it too.
QList<ClipPlan> playedAnimations(const QList<ClipPlan>& own, int cells)
{
    static const QHash<QString, QString> otherNames{{clips::walkRight, "move_right"},
                                                    {clips::walkLeft, "move_left"},
                                                    {clips::waving, "wave"},
                                                    {clips::jumping, "bounce"},
                                                    {clips::failed, "sad"}};
    QList<ClipPlan> plans = own;
    const auto named = [&own](const QString& name) { return std::ranges::find(own, name, &ClipPlan::name); };
    for (const ClipPlan& usual : defaultAnimations()) {
        const auto other = named(otherNames.value(usual.name));
        if (named(usual.name) == own.end() && (other != own.end() || usual.steps.last().cell < cells))
            plans.emplace_back(other != own.end() ? *other : usual).name = usual.name;
    }
    plans.removeIf([](const ClipPlan& plan) { return plan.name == "move_right" || plan.name == "move_left"; });
    return plans;
}

Checked<Draft> readFrameGrid(const QString& sheetPath, const FrameGrid& grid, const QList<ClipPlan>& animations)
{
    const QString file = QFileInfo(sheetPath).fileName();
    const Checked<QImage> sheet = PictureReader::still(sheetPath);
    if (!sheet)
        return sheet.error();
    const Actions cells{grid.cell};
    Draft draft;
    PictureReader reader;
    QHash<int, Cel> cut;
    for (const ClipPlan& plan : playedAnimations(animations, grid.count.width() * grid.count.height())) {
        DraftClip clip{.name = plan.name, .loops = plan.loops, .traits = plan.traits};
        clip.faces = fromName<Facing>(plan.name.section('-', -1)).value_or(Facing::Front);
        QStringList outside;
        for (const ClipPlan::Step& step : plan.steps) {
            const QRect area = cells.areaOf(step.cell, sheet->size());
            if (area.isNull()) {
                outside.append(QString::number(step.cell));
                continue;
            }
            const Checked<Cel> cel = cut.contains(step.cell) ? cut[step.cell] : reader.part(*sheet, area, file);
            if (!cel)
                return cel.error();
            clip.cels.emplace_back(cut[step.cell] = *cel).ms = step.ms;
        }
        if (!outside.isEmpty())
            draft.warn(
                FindingCode::FrameOutside, file,
                Text::tr("\"%1\" skips cells that lie past the sheet's end: %2.").arg(plan.name, someOf(outside)));
        if (plan.name == clips::walkLeft || plan.name == clips::walkRight)
            clip.name = clips::walk + '-' + nameOf(clip.faces);
        draft.clips.append(clip);
    }
    return draft;
}

Checked<Draft> readOwnGrid(const PetFolder& found, const QString& folder, const Cut& cut)
{
    const Checked<Manifest> manifest = parseManifest(found.manifestText, {});
    const Checked<Json> json = parseJsonObject(found.manifestText, manifestName);
    if (!manifest || !json)
        return manifest ? json.error() : manifest.error();
    const Checked<QSize> size = probeImage(found.sheetToCut, pictureLimits);
    const FrameGrid grid = manifest->grid.value_or(FrameGrid());
    if (cut.count.isEmpty() && (!size || grid.sheet() != *size))
        return found.findings.value(0);
    Checked<Draft> draft = cut.count.isEmpty() ? readFrameGrid(found.sheetToCut, grid, manifest->animations)
                                               : readCut(found.sheetToCut, cut);
    if (!draft)
        return draft;
    draft->name = manifest->pet.name;
    draft->format = Format::Codex;
    draft->manifest = *json;
    draft->credits = creditFilesFor(folder, folder);
    draft->warnings += manifest->warnings;
    if (filesOf(manifest->pet.wardrobe).size() > 1)
        draft->warn(FindingCode::LeftOut, manifestName,
                    Text::tr("its other sheets and portraits were left out, since its grid is not the standard one."));
    return draft;
}

} // namespace

Candidates findOwnGrid(const QString& path, const Cut& cut)
{
    const QFileInfo chosen(path);
    const QString folder = chosen.isDir() ? path : chosen.path();
    // A picture with no manifest of its own is for the readers of pictures.
    const PetFolder found = readPet(hasPictureEnding(path) ? folder : path);
    if (found.sheetToCut.isEmpty() || (hasPictureEnding(path) && found.sheetToCut != path))
        return {};
    return {{path, [=] { return readOwnGrid(found, folder, cut); }, found.sheetToCut}};
}

Checked<Draft> readCut(const QString& sheet, const Cut& cut)
{
    const QFileInfo file(sheet);
    const Checked<QImage> image = PictureReader::still(sheet);
    if (!image)
        return image.error();
    const QImage clear = withoutBackdrop(*image);
    const QSize count = cut.count.boundedTo(clear.size());
    Draft draft;
    PictureReader reader;
    for (int row = 0; row < count.height(); ++row) {
        const QString name = cut.rows.value(row);
        Checked<QList<Cel>> cels =
            name.isEmpty() ? QList<Cel>() : celsOfRow(reader, clear, count, row, file.fileName());
        if (!cels)
            return cels.error();
        for (Cel& cel : *cels)
            cel.ms = cut.ms;
        // A clip may go on in the next row.
        if (const auto begun = std::ranges::find(draft.clips, name, &DraftClip::name); begun != draft.clips.end())
            begun->cels += *cels;
        else if (!cels->isEmpty())
            draft.clips.append({name, *cels, cut.facesLeft ? Facing::Left : Facing::Right});
    }
    nameClips(draft.clips);
    draft.isOnePicture = draft.clips.size() == 1;
    return draft;
}

Checked<QList<Cel>> celsOfRow(PictureReader& reader, const QImage& sheet, QSize count, int row, const QString& file)
{
    const QSize cell(sheet.width() / count.width(), sheet.height() / count.height());
    QList<Cel> cels;
    for (int column = 0; column < count.width(); ++column) {
        const QPoint corner(column * sheet.width() / count.width(), row * sheet.height() / count.height());
        const Checked<Cel> cel = reader.part(sheet, {corner, cell}, file);
        if (!cel)
            return cel.error();
        if (!cel->art.isNull())
            cels.append(*cel);
    }
    return cels;
}

} // namespace petyard::convert
