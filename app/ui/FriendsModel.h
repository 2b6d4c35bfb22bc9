#pragma once

#include "home/Home.h"
#include "ui/KeyedListModel.h"

namespace petyard {

/// Every friend: those who are here in the order of invitation, then the dismissed.
class FriendsModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App owns it")
    Q_PROPERTY(int presentCount READ presentCount NOTIFY rowsChanged)
    Q_PROPERTY(int outsideCount MEMBER m_outsideCount NOTIFY rowsChanged)

public:
    explicit FriendsModel(const Home& home);

    static QStringList roles();

    int presentCount() const { return m_presentCount; }

private:
    void refresh();
    void lookAtFilesAgain();

    const Home& m_home;
    /// Asking the shelf looks at files, so a change asks only for the friends that it touched.
    QHash<QString, std::pair<Friend, QVariantMap>> m_known;
    int m_presentCount = 0;
    int m_outsideCount = 0;
};

} // namespace petyard
