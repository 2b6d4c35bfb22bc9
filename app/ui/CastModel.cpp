#include "ui/CastModel.h"

namespace petyard {

CastModel::CastModel(const Stage& stage) : KeyedListModel({"friendId", "name"})
{
    const auto refresh = [this, &stage] {
        QList<QVariantMap> rows;
        QList<QVariantMap> leavers;
        for (const auto& actor : stage.actors()) {
            if (actor->place() == Place::Yard)
                (actor->isLeaving() ? leavers : rows).append({{"friendId", actor->id()}, {"name", actor->name()}});
        }
        setRows(rows + leavers);
    };
    connect(&stage, &Stage::castChanged, this, refresh);
    refresh();
}

} // namespace petyard
