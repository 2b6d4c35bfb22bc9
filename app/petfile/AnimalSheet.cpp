#include "petfile/AnimalSheet.h"

namespace petyard {

Attire animalAttire(const QString& path)
{
    constexpr int framesPerRow = 6;
    constexpr QPointF feet(96, 150);
    // A row each. The times are multiples of the farm's step, so that no frame is skipped or shown twice.
    static const QList<std::pair<QString, int>> rows{{"idle-right", 396}, {"walk-right", 99}, {"walk-left", 99},
                                                     {"eat", 198},        {"waving", 99},     {"sleep", 495},
                                                     {"idle-left", 396}};
    Attire attire{.actionSheet = path, .actions = {.cell = {192, 160}}};
    int cell = 0;
    for (const auto& [name, ms] : rows) {
        ClipPlan& clip = attire.actions.clips.emplace_back(ClipPlan{name});
        while (clip.steps.size() < framesPerRow)
            clip.steps.append({cell++, ms, feet});
    }
    return attire;
}

} // namespace petyard
