#pragma once

#include "home/YardActions.h"
#include "stage/Stage.h"

#include <QtQml/qqmlregistration.h>

namespace petyard {

/// What the yard's activities share: they follow the Stage's ticks, and have things to tell.
class YardPart : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    YardPart(Home& home, Stage& stage);

signals:
    void changed();
    /// `picture` is a file of `things/`.
    void told(const QString& title, const QString& details, const QString& picture);
    void failed(const QString& message);

protected:
    /// After each of the Stage's rounds, and never from within itself.
    virtual void follow() {}

    /// Null unless that friend is in the yard, and on an errand of that kind.
    const Actor* busyWith(const QString& friendId, Pastime pastime) const;
    /// Tells a failure.
    bool succeeded(const Status& status);
    /// Tells what came into the album, and has the friend rejoice.
    void celebrate(const Result<yard::Find>& find, const QString& friendId);

    Home& m_home;
    Stage& m_stage;

private:
    bool m_isFollowing = false;
};

} // namespace petyard
