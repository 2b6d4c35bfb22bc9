#pragma once

#include <QStringList>

#include <functional>

namespace petyard {

/// Which of the yard's friends are out on the lawn. Where it has no room for all, the rest are indoors and cost
/// nothing.
class YardTurns {
public:
    static constexpr qsizetype room = 30;

    /// Says of a friend who is out whether it is free to go in.
    using IsFree = std::function<bool(const QString&)>;

    /// Those who are new come out, but for the first time, when the earliest do.
    void setResidents(const QStringList& ids, const IsFree& isFree);
    bool isIndoors(const QString& id) const { return m_indoors.contains(id); }
    bool isCrowded() const { return !m_indoors.isEmpty(); }
    /// The one who has been out longest and is free, or else the one who has been out longest.
    QString nextToGoIn(const IsFree& isFree) const;

    void bringOut(const QString& id, const IsFree& isFree);
    /// In exchange for the one who has been indoors longest.
    void sendIn(const QString& id);

private:
    // Each in the order in which they came.
    QStringList m_out;
    QStringList m_indoors;
};

} // namespace petyard
