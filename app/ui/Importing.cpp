#include "ui/Importing.h"

#include "petfile/Offers.h"

#include <QLocale>

namespace petyard {

void Importing::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    connect(&app->imports(), &Imports::progressed, this, &Importing::changed);
    connect(&app->imports(), &Imports::progressed, this, &Importing::lookForOffers);
    connect(&app->home(), &Home::shelfChanged, this, &Importing::lookForOffers);
    lookForOffers();
    emit changed();
}

double Importing::fraction() const
{
    const ImportProgress now = running() ? m_app->imports().progress() : ImportProgress();
    const double fetched = now.expectedBytes > 0
                               ? std::min(1.0, static_cast<double>(now.bytes) / static_cast<double>(now.expectedBytes))
                               : 0;
    return (static_cast<double>(now.done) + fetched) / static_cast<double>(std::max<qsizetype>(now.total, 1));
}

QString Importing::caption() const
{
    const ImportProgress now = running() ? m_app->imports().progress() : ImportProgress();
    if (now.bytes > 0)
        return tr("Downloading… %1").arg(QLocale().formattedDataSize(now.bytes, 1));
    return now.total > 1 ? tr("Importing %1 of %2…").arg(std::min(now.done + 1, now.total)).arg(now.total)
                         : tr("Importing…");
}

void Importing::lookForOffers()
{
    const int look = ++m_looks;
    if (running())
        return;
    // At once, so that the shelf does not jump when the offer comes.
    m_example = newExamplePet(m_app->home().folders()).value_or(Pet());
    emit changed();
    m_worker.run(
        this, [folders = m_app->home().folders()] { return newCodexPets(folders); },
        [this, look](const QStringList& offered) {
            if (look == m_looks && std::exchange(m_offered, offered) != offered)
                emit changed();
        });
}

} // namespace petyard
