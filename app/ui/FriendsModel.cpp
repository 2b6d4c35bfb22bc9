#include "ui/FriendsModel.h"

#include "home/Lookup.h"

#include <map>
#include <tuple>

namespace petyard {
namespace {

QVariantMap friendRow(const Friend& pal, const Result<Attire>& look)
{
    return {{"friendId", pal.id},
            {"name", pal.name},
            {"sheet", look ? look->sheet : QString()},
            {"portrait", look ? look->portrait : QString()},
            {"outside", pal.place == Place::Desktop},
            {"dismissed", pal.dismissed},
            {"parkedReason", look ? QString() : look.error().message}};
}

} // namespace

FriendsModel::FriendsModel(const Home& home) : KeyedListModel(roles()), m_home(home)
{
    for (const auto signal : {&Home::shelfChanged, &Home::looksChanged})
        connect(&home, signal, this, &FriendsModel::lookAtFilesAgain);
    connect(&home, &Home::friendsChanged, this, &FriendsModel::refresh);
    connect(&home.runs(), &Runs::changed, this, &FriendsModel::refresh);
    refresh();
}

QStringList FriendsModel::roles()
{
    return {"friendId", "name", "sheet", "portrait", "outside", "status", "dismissed", "parkedReason"};
}

void FriendsModel::lookAtFilesAgain()
{
    m_known.clear();
    refresh();
}

void FriendsModel::refresh()
{
    const QHash<QString, QList<Run>> runs = runsByFriend(m_home);
    std::map<std::tuple<QString, VisualStyle, QString>, Result<Attire>> looks;
    QList<QVariantMap> present;
    QList<QVariantMap> dismissed;
    for (const Friend& pal : m_home.friends()) {
        auto& [known, row] = m_known[pal.id];
        if (known != pal) {
            const std::tuple key(pal.pet, pal.visualStyle, pal.outfit);
            if (!looks.contains(key))
                looks.emplace(key, m_home.attire(pal));
            known = pal;
            row = friendRow(pal, looks.at(key));
        }
        if (const QString status = nameOf(Bulletin::of(runs.value(pal.id)).activity); row.value("status") != status)
            row["status"] = status;
        (pal.dismissed ? dismissed : present).append(row);
    }
    m_presentCount = static_cast<int>(present.size());
    m_outsideCount = static_cast<int>(
        std::ranges::count_if(present, [](const QVariantMap& row) { return row["outside"].toBool(); }));
    setRows(present + dismissed);
}

} // namespace petyard
