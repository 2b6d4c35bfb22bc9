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
    QString title =
        find.length > 0 ? tr("%1, %2 cm").arg(species.name, QLocale().toString(find.length, 'f', 1)) : species.name;
    if (find.before.count == 0)
        title = tr("%1: new in the album!").arg(title);
    else if (find.length > find.before.best)
        title = tr("%1: your biggest yet!").arg(title);
    emit told(title, species.note, species.picture());
}

} // namespace petyard
