#include "ui/FriendInfo.h"

#include <QLocale>

namespace petyard {

FriendInfo::FriendInfo()
{
    connect(this, &FriendInfo::subjectChanged, this, &FriendInfo::refresh);
}

void FriendInfo::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged, &Home::looksChanged})
        connect(&app->home(), signal, this, &FriendInfo::refresh);
    emit subjectChanged();
}

QString FriendInfo::since() const
{
    return QLocale().toString(m_friend.invitedAt.date(), tr("d MMM yyyy"));
}

bool FriendInfo::setPixelArt(const QString& word)
{
    FriendChanges changes;
    return readChange(changes, "pixelArt", word) && change(changes);
}

void FriendInfo::refresh()
{
    const Friend* pal = m_app != nullptr ? m_app->home().findFriend(m_friendId) : nullptr;
    const bool wasPresent = std::exchange(m_present, pal != nullptr && !pal->dismissed);
    if (!m_present) {
        emit changed();
        if (wasPresent)
            emit left();
        return;
    }
    const Friend before = std::exchange(m_friend, *pal);
    const Result<Pet> pet = m_app->home().shelf().pet(pal->pet);
    m_pet = pet ? *pet : Pet();
    m_parkedReason = pet ? QString() : pet.error().message;
    const Season season = m_app->home().season();
    m_look = attireOf(m_friend, m_pet, season);
    m_outfits = outfitOffers(m_friend, m_pet.wardrobe);
    m_outfitSheets.clear();
    for (const QString& value : std::as_const(m_outfits.values))
        m_outfitSheets << attireOf({.visualStyle = m_friend.visualStyle, .outfit = value}, m_pet, season).sheet;
    emit changed();
    if (before.name != m_friend.name)
        emit nameChanged();
    if (before.callMe != m_friend.callMe)
        emit callMeChanged();
    if (before.persona != m_friend.persona)
        emit personaChanged();
}

} // namespace petyard
