#include "ui/ShelfModel.h"

namespace petyard {
namespace {

/// Without accents, so that "creme" finds "Crème".
QString searchable(const QString& text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar character) { return character.category() == QChar::Mark_NonSpacing; });
    return plain.toCaseFolded();
}

} // namespace

ShelfModel::ShelfModel()
    : KeyedListModel({"petId", "name", "tagline", "description", "credit", "sheet", "seasonSheet", "here", "rank"})
{
    connect(this, &ShelfModel::queryChanged, this, &ShelfModel::refresh);
}

void ShelfModel::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    connect(&app->home(), &Home::shelfChanged, this, &ShelfModel::reload);
    connect(&app->home(), &Home::looksChanged, this, &ShelfModel::reload);
    connect(&app->home(), &Home::friendsChanged, this, &ShelfModel::refresh);
    reload();
}

void ShelfModel::reload()
{
    if (m_app == nullptr)
        return;
    setPets(shelf().atHand());
    if (m_reading) {
        m_changedWhileReading = true;
        return;
    }
    m_reading = true;
    emit readingChanged();
    readWholeShelf();
}

void ShelfModel::readWholeShelf()
{
    m_app->painter().run(
        this,
        [copy = shelf().separateCopy()] {
            const QList<Pet> pets = copy.all();
            return std::pair(copy, pets);
        },
        [this](const std::pair<Shelf, QList<Pet>>& read) {
            if (m_app == nullptr)
                return;
            shelf().learnFrom(read.first);
            if (std::exchange(m_changedWhileReading, false)) {
                setPets(shelf().atHand());
                return readWholeShelf();
            }
            setPets(read.second);
            m_reading = false;
            emit readingChanged();
        });
}

void ShelfModel::setPets(const QList<Pet>& pets)
{
    m_pets = pets;
    refresh();
}

void ShelfModel::refresh()
{
    if (m_app == nullptr)
        return;
    const Home& home = m_app->home();
    const QStringList words = searchable(m_search).simplified().split(' ', Qt::SkipEmptyParts);
    QList<QVariantMap> rows;
    for (qsizetype rank = 0; rank < m_pets.size(); ++rank) {
        const Pet& pet = m_pets[rank];
        if (!passes(pet, words))
            continue;
        const auto wearsIt = [&pet](const Friend& pal) { return pal.pet == pet.id && !pal.dismissed; };
        rows.append({{"petId", pet.id},
                     {"name", pet.name},
                     {"tagline", shownTagline(pet)},
                     {"description", shownDescription(pet)},
                     {"credit", creditOf(pet)},
                     {"sheet", pet.wardrobe.illustrated.sheet},
                     {"seasonSheet", attireOf({}, pet, home.season()).sheet},
                     {"here", std::ranges::any_of(home.friends(), wearsIt)},
                     {"rank", static_cast<int>(rank)}});
    }
    setRows(rows);
}

bool ShelfModel::passes(const Pet& pet, const QStringList& words) const
{
    if (!m_group.isEmpty() && m_group != nameOf(pet.group))
        return false;
    const QString text = words.isEmpty() ? QString() : searchable(pet.name + ' ' + pet.creator);
    return std::ranges::all_of(words, [&text](const QString& word) { return text.contains(word); });
}

} // namespace petyard
