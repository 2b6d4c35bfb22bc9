#pragma once

#include "ui/App.h"
#include "ui/KeyedListModel.h"
#include "web/Gallery.h"

namespace petyard {

/// What the galleries offer. Roles: `link`, `name`, `credit`, `description`, `picture` and `isTaken`.
class Discovery : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY changed)
    Q_PROPERTY(bool searching MEMBER m_isSearching NOTIFY changed)
    Q_PROPERTY(bool hasMore MEMBER m_hasMore NOTIFY changed)
    /// A line for each gallery that did not answer.
    Q_PROPERTY(QString faults MEMBER m_faults NOTIFY changed)

public:
    Discovery() : KeyedListModel({"link", "name", "credit", "description", "picture", "isTaken"}) {}
    ~Discovery() override { *m_isStale = true; }

    Q_INVOKABLE static bool isLink(const QString& text);
    /// It does nothing until the user has agreed.
    Q_INVOKABLE void search(const QString& words);
    Q_INVOKABLE void showMore() { fetchPage(m_page + 1); }
    Q_INVOKABLE void take(const QString& link);
    /// Stops what is under way, and forgets what was found.
    Q_INVOKABLE void clear();

signals:
    void changed();

private:
    void fetchPage(int page);
    void fetchPictures(const QList<GalleryPet>& pets);
    void show();

    App* m_app = nullptr;
    QString m_words;
    int m_page = 0;
    bool m_isSearching = false;
    bool m_hasMore = false;
    QString m_faults;
    QList<GalleryPet> m_pets;
    QHash<QUrl, QImage> m_pictures;
    QStringList m_taken;
    std::shared_ptr<std::atomic_bool> m_isStale = std::make_shared<std::atomic_bool>();
    Worker m_searcher;
    Worker m_pictureFetcher;
};

} // namespace petyard
