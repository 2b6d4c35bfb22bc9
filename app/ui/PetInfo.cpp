#include "ui/PetInfo.h"

namespace petyard {

PetInfo::PetInfo()
{
    connect(this, &PetInfo::subjectChanged, this, &PetInfo::refresh);
}

void PetInfo::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged})
        connect(&app->home(), signal, this, &PetInfo::refresh);
    emit subjectChanged();
}

QString PetInfo::wearers() const
{
    QStringList names;
    for (const Friend& pal : m_app != nullptr ? m_app->home().friends() : QList<Friend>()) {
        if (pal.pet == m_petId)
            names.append(pal.name);
    }
    return names.join(", ");
}

void PetInfo::refresh()
{
    if (m_app == nullptr || m_petId.isEmpty())
        return;
    const Result<Pet> pet = m_app->home().shelf().pet(m_petId);
    if (!pet)
        return emit left();
    m_pet = *pet;
    emit changed();
}

} // namespace petyard
