#include "stage/YardTurns.h"

#include <QSet>

namespace petyard {

void YardTurns::setResidents(const QStringList& ids, const IsFree& isFree)
{
    const QSet<QString> residents(ids.begin(), ids.end());
    QSet<QString> known;
    for (QStringList* list : {&m_out, &m_indoors}) {
        list->removeIf([&residents](const QString& id) { return !residents.contains(id); });
        known.unite({list->cbegin(), list->cend()});
    }
    for (const QString& id : ids) {
        if (known.contains(id))
            continue;
        m_indoors.append(id);
        if (!known.isEmpty())
            bringOut(id, isFree);
    }
    while (m_out.size() < room && isCrowded())
        m_out.append(m_indoors.takeFirst());
}

QString YardTurns::nextToGoIn(const IsFree& isFree) const
{
    const auto free = std::ranges::find_if(m_out, isFree);
    return free != m_out.end() ? *free : m_out.value(0);
}

void YardTurns::bringOut(const QString& id, const IsFree& isFree)
{
    if (!m_indoors.removeOne(id))
        return;
    if (m_out.size() >= room) {
        m_indoors.append(nextToGoIn(isFree));
        m_out.removeOne(m_indoors.last());
    }
    m_out.append(id);
}

void YardTurns::sendIn(const QString& id)
{
    if (isCrowded() && m_out.removeOne(id)) {
        m_out.append(m_indoors.takeFirst());
        m_indoors.append(id);
    }
}

} // namespace petyard
