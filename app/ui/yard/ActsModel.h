#pragma once

#include "ui/App.h"

namespace petyard {

/// What one friend can be asked to do: `key`, as `act` takes it, and `label`.
class ActsModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY subjectChanged)
    Q_PROPERTY(QString friendId MEMBER m_friendId NOTIFY subjectChanged)

public:
    ActsModel();

signals:
    void subjectChanged();

private:
    App* m_app = nullptr;
    QString m_friendId;
};

} // namespace petyard
