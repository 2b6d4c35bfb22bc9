#include "ui/Importing.h"

#include "petfile/CodexFolder.h"

namespace petyard {

void Importing::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    connect(&app->imports(), &Imports::progressed, this, &Importing::changed);
    connect(&app->imports(), &Imports::progressed, this, &Importing::lookInCodexFolder);
    connect(&app->home(), &Home::shelfChanged, this, &Importing::lookInCodexFolder);
    lookInCodexFolder();
    emit changed();
}

void Importing::lookInCodexFolder()
{
    const int look = ++m_looks;
    if (running())
        return;
    m_worker.run(
        this, [folders = m_app->home().folders()] { return newCodexPets(folders); },
        [this, look](const QStringList& offered) {
            if (look == m_looks && std::exchange(m_offered, offered) != offered)
                emit changed();
        });
}

} // namespace petyard
