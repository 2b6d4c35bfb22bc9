#include "ui/FriendsModel.h"

#include "home/Lookup.h"

namespace petyard {
namespace {

QVariantMap friendRow(const Home& home, const Friend& pal)
{
    const Result<Attire> look = home.attire(pal);
    return {{"friendId", pal.id},
            {"name", pal.name},
            {"sheet", look ? look->sheet : QString()},
            {"portrait", look ? look->portrait : QString()},
            {"outside", pal.place == Place::Desktop},
            {"status", nameOf(Bulletin::of(runsOf(home, pal)).activity)},
            {"dismissed", pal.dismissed},
            {"parkedReason", look ? QString() : look.error().message}};
}

} // namespace

FriendsModel::FriendsModel(const Home& home)
    : KeyedListModel({"friendId", "name", "sheet", "portrait", "outside", "status", "dismissed", "parkedReason"}),
      m_home(home)
{
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged, &Home::looksChanged})
        connect(&home, signal, this, &FriendsModel::refresh);
    connect(&home.runs(), &Runs::changed, this, &FriendsModel::refresh);
    refresh();
}

void FriendsModel::refresh()
{
    QList<QVariantMap> present;
    QList<QVariantMap> dismissed;
    for (const Friend& pal : m_home.friends())
        (pal.dismissed ? dismissed : present).append(friendRow(m_home, pal));
    m_presentCount = static_cast<int>(present.size());
    setRows(present + dismissed);
}

} // namespace petyard
