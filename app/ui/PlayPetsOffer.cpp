#include "ui/PlayPetsOffer.h"

#include "home/Reports.h"
#include "home/playpets/PlayPetsCommands.h"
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
    m_app->begin(MovePlayPets{{m_folder, originalFolder, preview}}, this,
                 std::bind_front(&PlayPetsOffer::show, this, preview));
}

void PlayPetsOffer::show(bool preview, const Result<playpets::Plan>& answer)
{
    const playpets::Plan plan = answer ? *answer : playpets::Plan();
    QList<QVariantMap> rows;
    m_hasParked = false;
    for (const playpets::Newcomer& newcomer : plan.newcomers) {
        const bool parked = !newcomer.parkedReason.isEmpty();
        const QString standing =
            parked ? tr("Parked. %1").arg(newcomer.parkedReason)
                   : tr("%1 · closeness %2").arg(newcomer.petName, QString::number(newcomer.pal.closeness));
        rows.append({{"friendId", newcomer.pal.id},
                     {"name", newcomer.pal.name},
                     {"sheet", newcomer.sheet},
                     {"details", (QStringList{standing} + newcomer.notes).join('\n')},
                     {"parked", parked}});
        m_hasParked |= parked;
    }
    setRows(rows);

    m_busy = false;
    m_error = answer ? plan.warning : answer.error().message;
    m_brought = answer && !preview;
    m_hasNews = !plan.newcomers.isEmpty() || !plan.pets.isEmpty();
    m_summary = answer ? summaryOf(plan, preview) : QString();
    m_leftBehind = plan.left.join('\n');
    emit changed();
}

} // namespace petyard
