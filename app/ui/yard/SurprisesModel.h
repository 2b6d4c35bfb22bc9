#pragma once

#include "ui/App.h"

namespace petyard {

/// What waits in the yard, the newest first, and then the letters that have been read.
class SurprisesModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY queryChanged)
    /// Only the find and the visitor whose turn it is to be seen there.
    Q_PROPERTY(bool lawnOnly MEMBER m_onLawn NOTIFY queryChanged)
    Q_PROPERTY(int waitingCount MEMBER m_waitingCount NOTIFY rowsChanged)
    Q_PROPERTY(bool hasMail MEMBER m_hasMail NOTIFY rowsChanged)
    Q_PROPERTY(QPointF mailbox READ mailbox NOTIFY queryChanged)

public:
    SurprisesModel();

    void setApp(App* app);
    QPointF mailbox() const { return m_app != nullptr ? m_app->stage().lawn().landmarks().mailbox : QPointF(); }
    /// Shows the oldest letter that waits, as news.
    Q_INVOKABLE void openMail();

signals:
    void queryChanged();

private:
    void refresh();

    App* m_app = nullptr;
    bool m_onLawn = false;
    int m_waitingCount = 0;
    bool m_hasMail = false;
};

} // namespace petyard
