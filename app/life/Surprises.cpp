#include "life/Surprises.h"

#include "core/Toys.h"

namespace petyard {
namespace {

using SurpriseKind = Surprise::Kind;

constexpr std::array surpriseWeek{SurpriseKind::Letter, SurpriseKind::Find,   SurpriseKind::Wish, SurpriseKind::Visitor,
                                  SurpriseKind::Find,   SurpriseKind::Letter, SurpriseKind::Wish};
/// More would read as a list of chores.
constexpr int mostOpenWishes = 2;
/// Those that are over are kept so long, and letters for good.
constexpr int surprisesKept = 60;

bool hasCome(const Keepsakes& keepsakes, const QString& subject)
{
    return std::ranges::count(keepsakes.surprises, subject, &Surprise::subject) > 0;
}

QString leastRecent(const Keepsakes& keepsakes, QStringList subjects, QRandomGenerator& dice)
{
    for (auto past = keepsakes.surprises.rbegin(); past != keepsakes.surprises.rend() && subjects.size() > 1; ++past)
        subjects.removeOne(past->subject);
    return subjects.value(dice.bounded(std::max<qsizetype>(subjects.size(), 1)));
}

/// One that the album lacks, while there is any.
QString nextSpecies(const Keepsakes& keepsakes, const QList<Species>& all, Season season, QRandomGenerator& dice)
{
    QStringList about;
    QStringList unseen;
    for (const Species& species : all) {
        if (!species.seasons.contains(season))
            continue;
        about.append(species.picture());
        if (!keepsakes.album.contains({species.chapter, species.id}) && !hasCome(keepsakes, species.picture()))
            unseen.append(species.picture());
    }
    return leastRecent(keepsakes, unseen.isEmpty() ? about : unseen, dice);
}

QString nextWish(const Keepsakes& keepsakes, QRandomGenerator& dice)
{
    const auto isOpen = [](const Surprise& past) { return past.kind == SurpriseKind::Wish && !past.isDone; };
    // Not counting old ones, whose friends may have gone home.
    if (std::ranges::count_if(keepsakes.surprises.mid(keepsakes.surprises.size() - 14), isOpen) >= mostOpenWishes)
        return {};
    QStringList wishes{"catch fish", "catch bug", "gift flower", "photo", "trick dance", "toy ball", "toy cushion"};
    for (const QString& snack : namesOf<Snack>().first(everydaySnacks))
        wishes.append("snack " + snack);
    for (const Surprise& past : keepsakes.surprises) {
        if (isOpen(past))
            wishes.removeOne(past.subject);
    }
    return leastRecent(keepsakes, wishes, dice);
}

QString presentId(const Surprise& surprise)
{
    return nameOf(surprise.kind) + ' ' + QString::number(surprise.number);
}

} // namespace

bool isSurpriseDue(const Keepsakes& keepsakes, QDate today)
{
    if (keepsakes.surprises.isEmpty())
        return true;
    // Travelling west repeats a date, which is no new day. A date well ahead was a wrong clock's.
    const QDate last = keepsakes.surprises.last().day;
    return !last.isValid() || today > last || today.daysTo(last) > 2;
}

void addSurprise(Keepsakes& keepsakes, const Catalog& catalog, const Friend& pal, const QStringList& letters,
                 Season season, QDate today)
{
    const int number = keepsakes.surprises.isEmpty() ? 1 : keepsakes.surprises.last().number + 1;
    Surprise next{number, today,  surpriseWeek.at(static_cast<size_t>(number - 1) % surpriseWeek.size()),
                  {},     pal.id, pal.name};
    QRandomGenerator dice(static_cast<quint32>(today.toJulianDay()));
    if (next.kind == SurpriseKind::Letter) {
        const auto unsent = std::ranges::find_if(letters, [&](const QString& id) { return !hasCome(keepsakes, id); });
        next.subject = unsent != letters.end() ? *unsent : QString();
    } else if (next.kind == SurpriseKind::Wish) {
        next.subject = nextWish(keepsakes, dice);
    } else if (next.kind == SurpriseKind::Visitor) {
        next.subject = nextSpecies(keepsakes, catalog.chapter(Chapter::Visitors), season, dice);
    }
    // There is always something to dig up, and it begins with a tree.
    if (next.subject.isEmpty()) {
        next.kind = SurpriseKind::Find;
        const Chapter chapter =
            number % surpriseWeek.size() == 2 && number % 2 == 0 ? Chapter::Trees : Chapter::Treasures;
        next.subject = nextSpecies(keepsakes, catalog.chapter(chapter), season, dice);
    }
    keepsakes.surprises.removeIf([&](const Surprise& past) {
        const bool owesTree = past.subject.startsWith("tree-") && keepsakes.gift(presentId(past)) == nullptr;
        return past.isDone && past.kind != SurpriseKind::Letter && !owesTree && past.number < number - surprisesKept;
    });
    keepsakes.surprises.append(next);
}

std::optional<Present> presentDue(const Keepsakes& keepsakes, const Catalog& catalog, const QList<Friend>& friends)
{
    QList<GiftKind> decorations = catalog.gifts();
    decorations.removeIf([](const GiftKind& kind) { return kind.festival || kind.isTree || kind.isFromFarm; });
    const auto owned = [&keepsakes](const GiftKind& kind) {
        return std::ranges::count(keepsakes.gifts, kind.id, &Gift::kind);
    };
    const auto rarest = std::ranges::min_element(decorations, {}, owned);
    if (rarest == decorations.end())
        return std::nullopt;
    for (const Surprise& past : keepsakes.surprises) {
        if (!past.isDone || keepsakes.gift(presentId(past)) != nullptr)
            continue;
        if (const Species* found = catalog.pictured(past.subject); found != nullptr && found->chapter == Chapter::Trees)
            return Present{{presentId(past), found->id}, {}};
        // Wishes never end, so they bring nothing twice.
        if (past.kind == SurpriseKind::Wish && owned(*rarest) == 0)
            return Present{{presentId(past), rarest->id}, past.friendName};
    }
    for (const Friend& pal : friends) {
        for (int level = 2; !pal.dismissed && level <= closenessLevel(pal.closeness); ++level) {
            if (const QString id = QString("level %1 %2").arg(level).arg(pal.id); keepsakes.gift(id) == nullptr)
                return Present{{id, rarest->id}, pal.name, level};
        }
    }
    return std::nullopt;
}

} // namespace petyard
