#include "ui/PlayPetsOffer.h"

#include "playpets/Save.h"

namespace petyard {

PlayPetsOffer::PlayPetsOffer()
    : KeyedListModel({"friendId", "name", "sheet", "details", "parked"}), m_folder(playpets::usualFolder())
{
}

void PlayPetsOffer::choose(const QString& path)
{
    m_folder = path;
    preview({});
}

void PlayPetsOffer::run(const QString& originalFolder, bool preview)
{
    m_busy = true;
    emit changed();
    m_app->start({"migrate", {m_folder}, {{"original-folder", originalFolder}, {"preview", preview}}},
                 [self = QPointer(this)](const Reply& reply) {
                     if (self)
                         self->show(reply);
                 });
}

void PlayPetsOffer::show(const Reply& reply)
{
    const QJsonValue& report = reply.value;
    const QJsonArray friends = report["friends"].toArray();
    QList<QVariantMap> rows;
    for (const QJsonValue pal : friends) {
        const bool parked = pal["parked"].toBool();
        const QString standing =
            tr("%1 · closeness %2").arg(pal["petName"].toString(), pal["closeness"].toVariant().toString());
        const QStringList details =
            QStringList{parked ? tr("Parked. %1").arg(pal["parkedReason"].toString()) : standing} +
            pal["notes"].toVariant().toStringList();
        rows.append({{"friendId", pal["id"].toString()},
                     {"name", pal["name"].toString()},
                     {"sheet", pal["sheet"].toString()},
                     {"details", details.join('\n')},
                     {"parked", parked}});
    }
    setRows(rows);

    m_busy = false;
    m_error = reply.error + reply.warning;
    m_brought = reply.code == Reply::Success && !report["preview"].toBool();
    m_hasNews = !friends.isEmpty() || !report["pets"].toArray().isEmpty();
    m_hasParked = !report["parked"].toArray().isEmpty();
    m_summary = report["summary"].toString();
    m_leftBehind = report["left"].toVariant().toStringList().join('\n');
    emit changed();
}

} // namespace petyard
