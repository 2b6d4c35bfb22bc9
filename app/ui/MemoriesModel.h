#pragma once

#include "ui/App.h"

namespace petyard {

/// What one friend remembers: what the user has told it, and then what has happened.
class MemoriesModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY subjectChanged)
    Q_PROPERTY(QString friendId MEMBER m_friendId NOTIFY subjectChanged)

public:
    MemoriesModel();

    void setApp(App* app);

    // Each gives false if it is refused, which becomes a problem.
    Q_INVOKABLE bool tell(const QString& kind, const QString& text);
    Q_INVOKABLE bool correct(const QString& memoryId, const QString& text);
    Q_INVOKABLE bool erase(const QString& memoryId);
    Q_INVOKABLE bool eraseAll();

signals:
    void subjectChanged();

private:
    void refresh();

    App* m_app = nullptr;
    QString m_friendId;
};

} // namespace petyard
