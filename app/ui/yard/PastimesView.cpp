#include "ui/yard/PastimesView.h"

namespace petyard {

PastimesView::PastimesView(Pastimes& pastimes, const Stage& stage)
    : m_pastimes(pastimes), m_floatSpot(stage.lawn().landmarks().fishingFloat)
{
    connect(&pastimes, &Pastimes::changed, this, &PastimesView::changed);
    connect(&pastimes, &Pastimes::found, this, &PastimesView::announce);
    connect(&pastimes.bug(), &BugVisitor::changed, this, &PastimesView::bugChanged);
}

QString PastimesView::bugPicture() const
{
    const Species* bug = m_pastimes.bug().species();
    return bug != nullptr ? bug->picture() : QString();
}

void PastimesView::announce(const Find& find)
{
    const Species& species = find.species;
    const QString name =
        find.length > 0 ? tr("%1, %2 cm").arg(species.name, QLocale().toString(find.length, 'f', 1)) : species.name;
    const QString known = find.length > find.before.best ? tr("%1: your biggest yet!").arg(name) : name;
    const QString title = find.before.count == 0 ? tr("%1: new in the album!").arg(name) : known;
    emit told(title, species.note, species.picture());
}

} // namespace petyard
