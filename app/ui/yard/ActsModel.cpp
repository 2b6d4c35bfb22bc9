#include "ui/yard/ActsModel.h"

#include "stage/ActOffers.h"

namespace petyard {

ActsModel::ActsModel() : KeyedListModel({"key", "label"})
{
    connect(this, &ActsModel::subjectChanged, this, [this] {
        const Actor* actor = m_app != nullptr ? m_app->stage().actor(m_friendId) : nullptr;
        QList<QVariantMap> rows;
        for (const ActOffer& offer : actor != nullptr ? actOffers(*actor) : QList<ActOffer>())
            rows.append({{"key", offer.action}, {"label", offer.label}});
        setRows(rows);
    });
}

} // namespace petyard
