#include "ui/yard/YardPart.h"

#include <QScopedValueRollback>

namespace petyard {

YardPart::YardPart(Home& home, Stage& stage) : m_home(home), m_stage(stage)
{
    connect(&stage, &Stage::stepped, this, [this] {
        if (m_isFollowing)
            return;
        const QScopedValueRollback following(m_isFollowing, true);
        follow();
    });
}

const Actor* YardPart::busyWith(const QString& friendId, Pastime pastime) const
{
    const Actor* actor = friendId.isEmpty() ? nullptr : m_stage.actor(friendId);
    return actor != nullptr && actor->pastime() == pastime ? actor : nullptr;
}

bool YardPart::succeeded(const Status& status)
{
    if (!status)
        emit failed(status.error().message);
    return bool(status);
}

void YardPart::celebrate(const Result<yard::Find>& find, const QString& friendId)
{
    if (!find)
        return emit failed(find.error().message);
    const Species& species = find->species;
    QString title =
        find->length > 0 ? tr("%1, %2 cm").arg(species.name, QLocale().toString(find->length, 'f', 1)) : species.name;
    if (find->before.count == 0) {
        title = tr("%1: new in the album!").arg(title);
    } else if (find->length > find->before.best) {
        title = tr("%1: your biggest yet!").arg(title);
    }
    emit told(title, species.note, species.picture());
    m_stage.rejoice(friendId);
}

} // namespace petyard
