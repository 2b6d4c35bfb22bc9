#include "petfile/ClipEntry.h"

#include "core/Text.h"

namespace petyard {
namespace {

std::optional<QPointF> pointOf(const Json& value)
{
    if (!value.is_array() || value.size() != 2 || !numberOf(value[0]) || !numberOf(value[1]))
        return std::nullopt;
    return QPointF(numberOf(value[0]).value_or(0), numberOf(value[1]).value_or(0));
}

std::optional<double> numberBetween(const Json& value, double least, double most)
{
    const std::optional<double> number = numberOf(value);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

QList<TouchSpot> touchSpotsOf(const Json& list)
{
    QList<TouchSpot> spots;
    for (const Json& entry : list) {
        if (const std::optional<QRect> area = areaOf(member(entry, "area")); area && spots.size() < maxTouchSpots)
            spots.append({*area, member(entry, "round") == true, stringMember(entry, "clip")});
    }
    return spots;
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

} // namespace

Result<ClipPlan> planOf(const QString& name, const Json& json)
{
    const Result<QList<ClipPlan::Step>> steps = stepsOf(member(json, "frames"));
    if (!steps)
        return steps.error();
    ClipPlan plan{name, *steps};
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
    const auto speed = [](const Json& value) { return numberBetween(value, -fastestFrameSpeed, fastestFrameSpeed); };
    if (!setOnSteps(plan.steps, &ClipPlan::Step::speed, member(json, "speed"), speed))
        return Error{Text::tr("\"speed\" should be pixels a second, or one such number for each frame.")};
    // A fault in these costs the clip nothing but that key, as when it was not known.
    plan.traits = {wholeNumber(member(json, "weight"), 0, heaviestTrick).value_or(1), member(json, "swings") == true,
                   stringMember(json, "then"), touchSpotsOf(member(json, "touches"))};
    plan.sound.delayMs = wholeNumber(member(json, "soundAt"), 0, longestFrameMs).value_or(0);
    plan.sound.volume = numberBetween(member(json, "volume"), 0, 1).value_or(1);
    return plan;
}

Result<QList<ClipPlan::Step>> stepsOf(const Json& frames)
{
    const Error noFrames{Text::tr("\"frames\" should list the numbers of cells, from 0.")};
    if (!frames.is_array() || frames.empty())
        return noFrames;
    QList<ClipPlan::Step> steps;
    for (const Json& frame : frames) {
        const std::optional<int> number = wholeNumber(frame, 0, std::numeric_limits<int>::max());
        if (!number)
            return noFrames;
        steps.append(ClipPlan::Step{*number});
    }
    return steps;
}

std::optional<QRect> areaOf(const Json& value)
{
    constexpr int farthest = 16 * maxCellSide;
    if (!value.is_array() || value.size() != 4)
        return std::nullopt;
    const std::optional<int> x = wholeNumber(value[0], 0, farthest);
    const std::optional<int> y = wholeNumber(value[1], 0, farthest);
    const std::optional<int> width = wholeNumber(value[2], 1, maxCellSide);
    const std::optional<int> height = wholeNumber(value[3], 1, maxCellSide);
    return x && y && width && height ? std::optional(QRect(*x, *y, *width, *height)) : std::nullopt;
}

bool isEntryName(const QString& name)
{
    return !name.isEmpty() && name == visibleLine(name) && characterCount(name) <= maxEntryName;
}

QString pointFault(const char* key)
{
    return Text::tr("\"%1\" should be [x, y] inside the cell, or one for each frame.").arg(key);
}

} // namespace petyard
