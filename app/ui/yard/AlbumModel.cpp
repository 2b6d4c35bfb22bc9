#include "ui/yard/AlbumModel.h"

#include "core/Text.h"

#include <QLocale>

namespace petyard {
namespace {

template <typename Enum>
QString labelsOf(const QList<Enum>& values, const QString& ifAll)
{
    QStringList labels;
    for (const Enum value : values)
        labels.append(labels.isEmpty() ? labelOf(value) : labelOf(value).toLower());
    return values.size() == namesOf<Enum>().size() ? ifAll : labels.join(Text::tr(", "));
}

QString recordOf(const AlbumEntry& entry)
{
    const QString first =
        QLocale().toString(QDateTime::fromMSecsSinceEpoch(entry.firstAt).date(), Text::tr("d MMM yyyy"));
    const QString count = QString::number(entry.count);
    if (entry.best <= 0)
        return Text::tr("×%1 · since %2").arg(count, first);
    return Text::tr("×%1 · best %2 cm · since %3").arg(count, QLocale().toString(entry.best, 'f', 1), first);
}

} // namespace

AlbumModel::AlbumModel() : KeyedListModel({"picture", "found", "name", "words", "when", "record", "about"})
{
    connect(this, &AlbumModel::queryChanged, this, &AlbumModel::refresh);
}

void AlbumModel::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    for (const auto signal : {&Home::keepsakesChanged, &Home::sceneryChanged})
        connect(&app->home(), signal, this, &AlbumModel::refresh);
    refresh();
}

void AlbumModel::refresh()
{
    if (m_app == nullptr)
        return;
    const Home& home = m_app->home();
    const Scenery now = home.scenery();
    QList<QVariantMap> rows;
    m_foundCount = 0;
    for (const Species& species : home.catalog().chapter(fromName<Chapter>(m_chapter).value_or(Chapter::Fish))) {
        const AlbumEntry entry = home.keepsakes().album.value({species.chapter, species.id});
        const bool isFound = entry.count > 0;
        m_foundCount += isFound ? 1 : 0;
        rows.append(
            {{"picture", species.picture()},
             {"found", isFound},
             {"name", isFound ? species.name : tr("Not found yet")},
             {"words", isFound ? species.note : species.hint},
             {"when", labelsOf(species.seasons, tr("All year")) + " · " + labelsOf(species.times, tr("Any hour"))},
             {"record", isFound ? recordOf(entry) : QString()},
             {"about", species.chapter <= Chapter::Flowers && species.seasons.contains(now.season) &&
                           (species.chapter == Chapter::Flowers || species.times.contains(now.time))}});
    }
    setRows(rows);
    emit counted();
}

} // namespace petyard
