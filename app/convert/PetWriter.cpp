#include "convert/PetWriter.h"

#include "convert/Baseline.h"
#include "convert/Fitting.h"
#include "convert/Puppet.h"
#include "core/Text.h"
#include "petfile/ClipEntry.h"
#include "petfile/PetFolder.h"
#include "petfile/Writing.h"

#include <QBuffer>
#include <QFileInfo>

namespace petyard::convert {
namespace {

constexpr auto sheetName = "spritesheet.png";
constexpr auto actionsName = "actions.png";
/// With these, the largest manifest stays within its limit.
constexpr qsizetype mostFramesOfClip = 120;
constexpr qsizetype mostFrames = 1000;
constexpr qsizetype mostClips = 100;

/// A blank or repeated frame lengthens the one before it, and a very long clip drops frames evenly.
void tidyFrames(DraftClip& clip)
{
    QList<Cel> kept;
    const qsizetype stride = (clip.cels.size() + mostFramesOfClip - 1) / mostFramesOfClip;
    for (qsizetype index = 0; index < clip.cels.size(); ++index) {
        Cel cel = clip.cels[index];
        cel.ms = std::min(cel.ms, longestFrameMs);
        if (!cel.art.isNull() && (index % stride == 0 || kept.isEmpty()))
            kept.append(cel);
        else if (!kept.isEmpty())
            kept.last().ms += cel.ms;
    }
    clip.cels = kept;
}

/// False if there is nothing to stand with.
bool settleIdle(Draft& draft)
{
    for (DraftClip& clip : draft.clips)
        tidyFrames(clip);
    draft.clips.removeIf([](const DraftClip& clip) { return clip.cels.isEmpty(); });
    if (draft.find(clips::idle) == nullptr && !draft.clips.isEmpty()) {
        const DraftClip* sitting = draft.find(clips::sit);
        DraftClip idle = sitting != nullptr ? *sitting : draft.clips.first();
        if (const QString was = withoutSide(idle.name); was == clips::walk || was == clips::run)
            idle.cels.resize(1);
        draft.clips.prepend({clips::idle, idle.cels, idle.faces, true, idle.isAnchored});
    }
    // These are shown for as long as something lasts.
    const QStringList lasting{clips::idle, clips::run, clips::climb, clips::hang};
    for (DraftClip& clip : draft.clips)
        clip.loops |= lasting.contains(withoutSide(clip.name)) && clip.traits.then.isEmpty();
    return !draft.clips.isEmpty();
}

void dropWhatIsTooMuch(Draft& draft)
{
    std::stable_partition(draft.clips.begin(), draft.clips.end(),
                          [](const DraftClip& clip) { return isBaselineClip(withoutSide(clip.name)); });
    const double scale = scaleOf(draft);
    QStringList dropped;
    qsizetype frames = 0;
    qsizetype kept = 0;
    draft.clips.removeIf([&](const DraftClip& clip) {
        const QSize size = frameOf(clip).size();
        const bool isTooMuch = std::max(size.width(), size.height()) * scale > largestFramePoints ||
                               frames + clip.cels.size() > mostFrames || kept >= mostClips;
        if (isTooMuch && withoutSide(clip.name) != clips::idle) {
            dropped.append(clip.name);
            return true;
        }
        frames += clip.cels.size();
        ++kept;
        return false;
    });
    if (!dropped.isEmpty())
        draft.warn(FindingCode::LeftOut, {},
                   Text::tr("These were too large or too many, and were left out: %1.").arg(someOf(dropped)));
}

QString soundName(qsizetype index)
{
    return QString("sound-%1.wav").arg(index + 1);
}

/// Gives the files that they were.
QStringList numberSounds(Draft& draft)
{
    QStringList sounds;
    for (DraftClip& clip : draft.clips) {
        if (clip.sound.file.isEmpty())
            continue;
        if (!sounds.contains(clip.sound.file))
            sounds.append(clip.sound.file);
        clip.sound.file = soundName(sounds.indexOf(clip.sound.file));
    }
    return sounds;
}

/// Under names that an import takes along.
Checked<Done> copySoundsAndCredits(const Finished& pet, const QString& folder)
{
    for (qsizetype index = 0; index < pet.sounds.size(); ++index) {
        if (Checked<Done> copied = copyFile(pet.sounds[index], folder + '/' + soundName(index)); !copied)
            return copied;
    }
    for (const QString& path : pet.draft.credits) {
        const QFileInfo file(path);
        const QString prefix = licenceFilesIn(file.path()).contains(path) ? "/" : "/CREDITS-";
        const QString name =
            freeName(folder + prefix + file.completeBaseName(), file.fileName().mid(file.completeBaseName().size()));
        if (Checked<Done> copied = file.isReadable() ? copyFile(path, name) : Done{}; !copied)
            return copied;
    }
    return Done{};
}

QByteArray manifestOf(const Draft& draft, const Atlas& atlas, bool isPixelArt)
{
    Json manifest = draft.manifest;
    for (const char* outdated : {"frame", "animations", "spritesheet", "seasonalSpritesheets", "realisticSpritesheets",
                                 "portraitPath", "realisticPortraitPath"})
        manifest.erase(outdated);
    manifest.emplace("id", slugOf(draft.name).toStdString());
    manifest["displayName"] = draft.name.toStdString();
    manifest["spriteVersionNumber"] = 2;
    manifest["spritesheetPath"] = sheetName;
    Json& key = manifest["petyard"];
    key = key.is_object() ? key : Json::object();
    key.erase("outfits");
    key["version"] = 1;
    key["format"] = nameOf(draft.format).toStdString();
    if (isPixelArt)
        key.emplace("pixelArt", true);
    // Art of about a friend's size is shown pixel for pixel.
    const int ownSize = qRound(pointsPerSize / scaleOf(draft));
    const bool hasOwnSize = ownSize >= 88 && ownSize <= 160;
    if (hasOwnSize)
        key.emplace("size", ownSize);
    key["actions"] = {{"sheetPath", actionsName},
                      {"scale", hasOwnSize ? double{pointsPerSize} / ownSize : scaleOf(draft)},
                      {"areas", atlas.areas},
                      {"clips", atlas.clips}};
    return QByteArray::fromStdString(manifest.dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace

Checked<Finished> finish(Draft draft)
{
    if (!settleIdle(draft))
        return Finding{FindingCode::SheetBlank, {}, Text::tr("None of its frames has any art.")};
    cutOutStickers(draft);
    anchorClips(draft);
    const bool isPixelArt = fitPixels(draft);
    dropWhatIsTooMuch(draft);
    actMissingStates(draft, isPixelArt);
    const QStringList sounds = numberSounds(draft);

    std::optional<Atlas> atlas = Atlas::of(draft.clips);
    for (int tries = 0; !atlas && tries < 8; ++tries) {
        shrink(draft, 0.75, isPixelArt);
        atlas = Atlas::of(draft.clips);
    }
    if (!atlas)
        return Finding{FindingCode::ImageTooBig, draft.name, Text::tr("the pet's frames are too many or too large.")};
    return Finished{draft, *atlas, isPixelArt, sounds};
}

Checked<Findings> writePet(const Draft& draft, const QString& folder)
{
    const Checked<Finished> pet = finish(draft);
    Checked<Done> written = pet ? copySoundsAndCredits(*pet, folder) : pet.error();
    written = written ? writePng(folder + '/' + actionsName, pet->atlas.sheet) : written;
    written = written ? writePng(folder + '/' + sheetName, baselineOf(pet->draft, pet->isPixelArt)) : written;
    written =
        written ? writeFile(folder + '/' + manifestName, manifestOf(pet->draft, pet->atlas, pet->isPixelArt)) : written;
    return written ? Checked<Findings>(pet->draft.warnings) : written.error();
}

Checked<Done> writePng(const QString& path, const QImage& image)
{
    // The quickest that still compresses.
    constexpr int quality = 80;
    QBuffer png;
    image.save(&png, "PNG", quality);
    return writeFile(path, png.data());
}

} // namespace petyard::convert
