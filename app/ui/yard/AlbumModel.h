#pragma once

#include "ui/App.h"

namespace petyard {

/// One chapter of the album: what has been found, and hints for the rest.
class AlbumModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY queryChanged)
    /// A `Chapter`, by its name.
    Q_PROPERTY(QString chapter MEMBER m_chapter NOTIFY queryChanged)
    Q_PROPERTY(int foundCount MEMBER m_foundCount NOTIFY counted)

public:
    AlbumModel();

    void setApp(App* app);

signals:
    void queryChanged();
    void counted();

private:
    void refresh();

    App* m_app = nullptr;
    QString m_chapter = nameOf(Chapter::Fish);
    int m_foundCount = 0;
};

} // namespace petyard
