#pragma once

#include "home/Home.h"
#include "sprites/LookCache.h"
#include "stage/Role.h"
#include "stage/Stage.h"

namespace petyard {

/// Puts those who have a role on the farm's ground, each as soon as its look is decoded, and takes them off with
/// itself.
class FarmCast : public QObject {
    Q_OBJECT

public:
    FarmCast(const Home& home, Stage& stage, LookCache& looks);
    ~FarmCast() override;

    /// Friends dress for that season.
    void setRoles(const QList<Role>& roles, Season season);
    void cheer(const QString& id);
    /// Null until the cache has decoded it.
    SharedFrames animal(const QString& sheet) const;

private:
    void cast();
    SharedFrames framesOf(const Result<Attire>& attire) const;

    const Home& m_home;
    QPointer<Stage> m_stage;
    QPointer<LookCache> m_looks;
    QList<Role> m_roles;
    Season m_season = Season::Spring;
};

} // namespace petyard
