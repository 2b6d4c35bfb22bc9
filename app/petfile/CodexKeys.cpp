#include "petfile/CodexKeys.h"

#include "core/ClipNames.h"
#include "core/Text.h"
#include "petfile/ClipEntry.h"
#include "petfile/Manifest.h"
#include "petfile/SheetLayout.h"

namespace petyard {
namespace {

constexpr int mostCellsASide = 256;
constexpr double usualFps = 8;
constexpr double highestFps = 60;

Result<ClipPlan> animationOf(const QString& name, const Json& json)
{
    Result<QList<ClipPlan::Step>> steps = stepsOf(member(json, "frames"));
    if (!steps)
        return steps.error();
    const double fps = member(json, "fps").is_null() ? usualFps : numberOf(member(json, "fps")).value_or(0);
    if (fps <= 0 || fps > highestFps)
        return Error{Text::tr("\"fps\" should be above 0, and at most %1.").arg(highestFps)};
    const Json& loop = member(json, "loop");
    if (!loop.is_null() && !loop.is_boolean())
        return Error{Text::tr("\"%1\" should be true or false.").arg("loop")};
    if (!isEntryName(name))
        return Error{Text::tr("its name should be one line of 1 to %1 characters.").arg(maxEntryName)};
    for (ClipPlan::Step& step : *steps)
        step.ms = qRound(std::min<double>(1000 / fps, longestFrameMs));
    ClipPlan plan{name, *steps, loop != false};
    if (const QString fallback = stringMember(json, "fallback"); !plan.loops)
        plan.traits.then = fallback.isEmpty() ? clips::idle : fallback;
    return plan;
}

} // namespace

bool FrameGrid::isStandard() const
{
    const std::optional<sheet::Grid> grid = sheet::gridOf(sheet());
    return grid && grid->cell == cell;
}

std::optional<FrameGrid> frameGridOf(const Json& manifest, Findings& warnings)
{
    const Json& frame = member(manifest, "frame");
    const auto number = [&frame](const char* key, int most) {
        return wholeNumber(member(frame, key), 1, most).value_or(0);
    };
    const FrameGrid grid{{number("width", 8 * maxCellSide), number("height", 8 * maxCellSide)},
                         {number("columns", mostCellsASide), number("rows", mostCellsASide)}};
    if (!grid.sheet().isEmpty())
        return grid;
    if (!frame.is_null()) {
        warnings.append(manifestWarning(
            FindingCode::KeyShape,
            Text::tr("\"frame\" is ignored: it needs width, height, columns and rows, each a whole number above 0.")));
    }
    return std::nullopt;
}

QList<ClipPlan> animationsOf(const Json& manifest, Findings& warnings)
{
    const Json& animations = member(manifest, "animations");
    const auto ignore = [&warnings](const QString& place, const QString& reason) {
        warnings.append(manifestWarning(FindingCode::KeyShape, Text::tr("%1 is ignored: %2").arg(place, reason)));
    };
    if (!animations.is_object()) {
        if (!animations.is_null())
            ignore("animations", Text::tr("it should be an object, in { }."));
        return {};
    }
    QList<ClipPlan> plans;
    qsizetype frames = 0;
    QMap<QString, QStringList> faulty; // By reason, since other hosts write all their entries in one other shape.
    for (const auto& entry : animations.items()) {
        const QString name = QString::fromStdString(entry.key());
        const Result<ClipPlan> plan = animationOf(name, entry.value());
        if (plan && plans.size() < maxClips && frames + plan->steps.size() <= maxClipFrames) {
            frames += plan->steps.size();
            plans.append(*plan);
        } else {
            faulty[plan ? Text::tr("there are too many clips or frames.") : plan.error().message] << name;
        }
    }
    for (const auto& [reason, names] : faulty.asKeyValueRange())
        ignore("animations." + shortened(names.join(", "), 2 * maxEntryName), reason);
    return plans;
}

} // namespace petyard
