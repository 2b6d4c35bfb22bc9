#include "petfile/PetyardKey.h"

#include "core/Friend.h"
#include "core/Text.h"
#include "petfile/ClipEntry.h"
#include "petfile/Manifest.h"
#include "petfile/SheetLayout.h"

namespace petyard {
namespace {

constexpr int petyardKeyVersion = 1;
constexpr qsizetype maxOutfits = 100;

Finding ignoredEntry(const QString& place, const QString& reason)
{
    return manifestWarning(FindingCode::KeyShape, Text::tr("%1 is ignored: %2").arg(place, reason));
}

class KeyReader {
public:
    KeyReader(Pet& pet, Findings& warnings) : m_pet(pet), m_named(pet.wardrobe), m_warnings(warnings) {}

    void read(const Json& key)
    {
        if (!isObject(key, "petyard"))
            return;
        const Json& version = member(key, "version");
        if (isOfNewerPetyard(key)) {
            const QString message = Text::tr("\"petyard\" is of version %1, and is ignored: this Petyard reads %2.");
            m_warnings.append(manifestWarning(FindingCode::PetyardNewer,
                                              message.arg(numberOf(version).value_or(0)).arg(petyardKeyVersion)));
            return;
        }
        if (!version.is_null() && !wholeNumber(version, 1, petyardKeyVersion))
            ignore("petyard.version", Text::tr("it should be %1.").arg(petyardKeyVersion));
        const Json& pixelArt = member(key, "pixelArt");
        if (pixelArt.is_boolean())
            m_named.isPixelArt = pixelArt.get<bool>();
        else if (!pixelArt.is_null())
            ignore("petyard.pixelArt", Text::tr("\"%1\" should be true or false.").arg("pixelArt"));
        m_pet.size = wholeNumber(member(key, "size"), Friend::minSize, Friend::maxSize);
        if (!m_pet.size && !member(key, "size").is_null())
            ignore("petyard.size",
                   Text::tr("it should be a whole number from %1 to %2.").arg(Friend::minSize).arg(Friend::maxSize));
        m_pet.temper = fromName<Temper>(stringMember(key, "temper"));
        if (!m_pet.temper && !member(key, "temper").is_null())
            ignore("petyard.temper", Text::tr("it should be one of: %1.").arg(namesOf<Temper>().join(", ")));
        m_pet.format = fromName<Format>(stringMember(key, "format")).value_or(Format::Codex);
        if (const Json& outfits = member(key, "outfits"); isObject(outfits, "petyard.outfits"))
            readOutfits(outfits);
        if (const Json& actions = member(key, "actions"); isObject(actions, "petyard.actions"))
            readActions(actions);
    }

private:
    void readOutfits(const Json& outfits)
    {
        QStringList taken = namesOf<Season>() << "auto";
        for (const auto& entry : outfits.items()) {
            const QString name = QString::fromStdString(entry.key());
            const QString place = "petyard.outfits." + name.left(maxEntryName);
            if (m_named.outfits.size() == maxOutfits)
                return ignore(place, overTheLimit(Text::tr("%1 outfits").arg(maxOutfits)));
            if (std::ranges::any_of(taken, [&name](const QString& other) { return sameWords(name, other); })) {
                ignore(place, Text::tr("its name is \"auto\", a season's or another outfit's."));
            } else if (const QString file = fileName(entry.value(), place); !file.isEmpty() && isName(name, place)) {
                m_named.outfits[name] = file;
                taken.append(name);
            }
        }
    }

    void readActions(const Json& actions)
    {
        if (const Json& cell = member(actions, "cell"); !cell.is_null()) {
            const auto side = [&cell](size_t index) { return wholeNumber(cell[index], 1, maxCellSide).value_or(0); };
            const QSize size = cell.is_array() && cell.size() == 2 ? QSize(side(0), side(1)) : QSize();
            if (size.isEmpty()) {
                return ignore("petyard.actions",
                              Text::tr("\"cell\" should be [width, height], each from 1 to %1.").arg(maxCellSide));
            }
            m_named.actions.cell = size;
        }
        for (const Json& entry : member(actions, "areas")) {
            const std::optional<QRect> area = areaOf(entry);
            if (!area) {
                return ignore(
                    "petyard.actions",
                    Text::tr("\"areas\" should list [x, y, width, height], with sides from 1 to %1.").arg(maxCellSide));
            }
            m_named.actions.areas.append(*area);
        }
        if (const Json& scale = member(actions, "scale"); !scale.is_null()) {
            m_named.actions.isStandalone = true;
            m_named.actions.pointsPerPixel = numberOf(scale).value_or(0);
            if (m_named.actions.pointsPerPixel < smallestScale || m_named.actions.pointsPerPixel > largestScale) {
                m_named.actions = {};
                return ignore(
                    "petyard.actions",
                    Text::tr("\"scale\" should be a number from %1 to %2.").arg(smallestScale).arg(largestScale));
            }
        }
        const Json& baseline = member(actions, "sheetPath");
        const Json& others = member(actions, "wardrobe");
        if (baseline.is_null() && others.empty())
            return ignore("petyard.actions", Text::tr("it has no \"sheetPath\"."));
        if (const QString file = fileName(baseline, "petyard.actions.sheetPath"); !file.isEmpty())
            m_named.actionSheets[{}] = file;
        if (isObject(others, "petyard.actions.wardrobe")) {
            for (const auto& entry : others.items()) {
                const QString worn = QString::fromStdString(entry.key());
                if (const QString file = fileName(entry.value(), "petyard.actions.wardrobe." + worn); !file.isEmpty())
                    m_named.actionSheets[worn] = file;
            }
        }
        if (const Json& clips = member(actions, "clips"); isObject(clips, "petyard.actions.clips"))
            readClips(clips);
    }

    void readClips(const Json& clips)
    {
        Actions& actions = m_named.actions;
        qsizetype frames = 0;
        for (const auto& entry : clips.items()) {
            const QString name = QString::fromStdString(entry.key());
            const QString place = "petyard.actions.clips." + name.left(maxEntryName);
            if (actions.clips.size() == maxClips)
                return ignore(place, overTheLimit(Text::tr("%1 clips").arg(maxClips)));
            Result<ClipPlan> plan = planOf(name, entry.value());
            if (!plan) {
                ignore(place, plan.error().message);
            } else if (frames + plan->steps.size() > maxClipFrames) {
                return ignore(place, overTheLimit(Text::tr("%1 frames").arg(maxClipFrames)));
            } else if (isName(name, place)) {
                frames += plan->steps.size();
                plan->sound.file = fileName(member(entry.value(), "sound"), place + ".sound");
                actions.clips.append(*plan);
            }
        }
    }

    static QString overTheLimit(const QString& limit)
    {
        return Text::tr("it and all after it are over the limit of %1.").arg(limit);
    }

    void ignore(const QString& place, const QString& reason) { m_warnings.append(ignoredEntry(place, reason)); }

    bool isObject(const Json& value, const QString& place)
    {
        if (!value.is_object() && !value.is_null())
            ignore(place, Text::tr("it should be an object, in { }."));
        return value.is_object();
    }

    bool isName(const QString& name, const QString& place)
    {
        const bool fits = isEntryName(name);
        if (!fits)
            ignore(place, Text::tr("its name should be one line of 1 to %1 characters.").arg(maxEntryName));
        return fits;
    }

    QString fileName(const Json& value, const QString& place)
    {
        if (!value.is_string() && !value.is_null())
            ignore(place, Text::tr("it should be a file name."));
        return value.is_string() ? QString::fromStdString(value.get<std::string>()) : QString();
    }

    Pet& m_pet;
    Wardrobe& m_named;
    Findings& m_warnings;
};

} // namespace

bool isOfNewerPetyard(const Json& key)
{
    return numberOf(member(key, "version")).value_or(0) > petyardKeyVersion;
}

void fitToBaseline(Actions& actions, QSize baselineCell, Findings& warnings)
{
    actions.cell = actions.cell.isEmpty() ? baselineCell : actions.cell;
    if (!actions.isStandalone)
        actions.pointsPerPixel = double{sheet::cellWidth} / baselineCell.width();
    const auto cellOf = [&actions](const ClipPlan::Step& step) {
        return QRectF({}, actions.areas.value(step.cell, {{}, actions.cell}).size());
    };
    QList<ClipPlan> fitting;
    for (const ClipPlan& clip : std::as_const(actions.clips)) {
        const auto leavesCell = [&](std::optional<QPointF> ClipPlan::Step::*field) {
            return std::ranges::any_of(clip.steps, [&](const ClipPlan::Step& step) {
                return !cellOf(step).contains((step.*field).value_or(QPointF()));
            });
        };
        const bool isAnchorOut = leavesCell(&ClipPlan::Step::anchor);
        const bool isHuge = std::ranges::any_of(clip.steps, [&](const ClipPlan::Step& step) {
            return std::max(cellOf(step).width(), cellOf(step).height()) * actions.pointsPerPixel > largestFramePoints;
        });
        if (isHuge)
            warnings.append(ignoredEntry("petyard.actions.clips." + clip.name,
                                         Text::tr("at that scale its frames are too large.")));
        else if (isAnchorOut || leavesCell(&ClipPlan::Step::hand))
            warnings.append(
                ignoredEntry("petyard.actions.clips." + clip.name, pointFault(isAnchorOut ? "anchor" : "hand")));
        else
            fitting.append(clip);
    }
    actions.clips = fitting;
}

void readPetyardKey(const Json& key, Pet& pet, Findings& warnings)
{
    KeyReader(pet, warnings).read(key);
}

} // namespace petyard
