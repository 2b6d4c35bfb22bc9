#include "ui/Importing.h"

#include "petfile/Offers.h"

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
