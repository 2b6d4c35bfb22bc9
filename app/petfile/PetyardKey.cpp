#include "petfile/PetyardKey.h"

#include "core/Friend.h"
#include "core/Text.h"
#include "petfile/Manifest.h"
#include "petfile/SheetLayout.h"

#include <QRectF>

#include <cmath>

namespace petyard {
namespace {

constexpr int petyardKeyVersion = 1;
constexpr qsizetype maxClips = 200;
constexpr qsizetype maxClipFrames = 2000;
constexpr qsizetype maxOutfits = 100;
constexpr qsizetype maxEntryName = 80;
constexpr int maxCellSide = 1024;
constexpr int shortestFrameMs = 16;
constexpr int longestFrameMs = 60'000;

/// Quotes around it are forgiven, as they are around spriteVersionNumber.
std::optional<double> numberOf(const Json& value)
{
    bool isNumber = value.is_number();
    const double number = value.is_string() ? QByteArray::fromStdString(value.get<std::string>()).toDouble(&isNumber)
                          : isNumber        ? value.get<double>()
                                            : 0;
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<int> wholeNumber(const Json& value, int least, int most)
{
    const double number = numberOf(value).value_or(std::nan(""));
    const bool fits = number >= least && number <= most && number == std::floor(number);
    return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<QPointF> pointOf(const Json& value)
{
    if (!value.is_array() || value.size() != 2 || !numberOf(value[0]) || !numberOf(value[1]))
        return std::nullopt;
    return QPointF(numberOf(value[0]).value_or(0), numberOf(value[1]).value_or(0));
}

QString pointFault(const char* key)
{
    return Text::tr("\"%1\" should be [x, y] inside the cell, or one for each frame.").arg(key);
}

Finding ignoredEntry(const QString& place, const QString& reason)
{
    return manifestWarning(FindingCode::KeyShape, Text::tr("%1 is ignored: %2").arg(place, reason));
}

/// Sets `field` of each step from one value, or from a list of one a frame. False if `value` is there and is neither.
template <typename Field, typename Read>
bool setOnSteps(QList<ClipPlan::Step>& steps, Field ClipPlan::Step::*field, const Json& value, Read read)
{
    const bool isOneEach = !read(value) && value.is_array() && std::ssize(value) == steps.size();
    for (qsizetype index = 0; index < steps.size() && !value.is_null(); ++index) {
        const auto one = read(isOneEach ? value[static_cast<size_t>(index)] : value);
        if (!one)
            return false;
        steps[index].*field = *one;
    }
    return true;
}

Result<ClipPlan> planOf(const QString& name, const Json& json)
{
    ClipPlan plan{name};
    const Json& frames = member(json, "frames");
    const Error noFrames{Text::tr("\"frames\" should list the numbers of cells, from 0.")};
    if (!frames.is_array() || frames.empty())
        return noFrames;
    for (const Json& frame : frames) {
        const std::optional<int> number = wholeNumber(frame, 0, std::numeric_limits<int>::max());
        if (!number)
            return noFrames;
        plan.steps.append(ClipPlan::Step{*number});
    }
    const auto duration = [](const Json& value) { return wholeNumber(value, shortestFrameMs, longestFrameMs); };
    if (!setOnSteps(plan.steps, &ClipPlan::Step::ms, member(json, "ms"), duration)) {
        return Error{Text::tr("\"ms\" should be a whole number from %1 to %2, or one for each frame.")
                         .arg(shortestFrameMs)
                         .arg(longestFrameMs)};
    }
    for (const auto& [key, field] : {std::pair("anchor", &ClipPlan::Step::anchor), {"hand", &ClipPlan::Step::hand}}) {
        if (!setOnSteps(plan.steps, field, member(json, key), pointOf))
            return Error{pointFault(key)};
    }
    const Json& loop = member(json, "loop");
    if (!loop.is_null() && !loop.is_boolean())
        return Error{Text::tr("\"%1\" should be true or false.").arg("loop")};
    plan.loops = !loop.is_boolean() || loop.get<bool>();
    const std::optional<Facing> faces = fromName<Facing>(stringMember(json, "faces"));
    if (!faces && !member(json, "faces").is_null())
        return Error{Text::tr("\"faces\" should be left, right or front.")};
    plan.faces = faces.value_or(Facing::Front);
    return plan;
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
                plan->sound = fileName(member(entry.value(), "sound"), place + ".sound");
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

    /// Names are shown in menus and typed in commands.
    bool isName(const QString& name, const QString& place)
    {
        const bool fits = !name.isEmpty() && name == visibleLine(name) && characterCount(name) <= maxEntryName;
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
    actions.pointsPerPixel = double{sheet::cellWidth} / baselineCell.width();
    const QRectF cell({}, actions.cell);
    QList<ClipPlan> fitting;
    for (const ClipPlan& clip : std::as_const(actions.clips)) {
        const auto leavesCell = [&](std::optional<QPointF> ClipPlan::Step::*field) {
            return std::ranges::any_of(clip.steps, [&](const ClipPlan::Step& step) {
                return !cell.contains((step.*field).value_or(QPointF()));
            });
        };
        const bool isAnchorOut = leavesCell(&ClipPlan::Step::anchor);
        if (isAnchorOut || leavesCell(&ClipPlan::Step::hand))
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
