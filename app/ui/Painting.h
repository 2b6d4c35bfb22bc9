#pragma once

#include "ui/App.h"
#include "ui/PictureItem.h"

namespace petyard {

/// One layer of the painted yard. It is decoded and scaled on a worker, and only the scaled copy is kept.
/// A layer is as wide as the painting, and rests on its bottom edge.
class Painting : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY changed)
    /// A file of `assets/scenery`, without its ending.
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    /// Another of the same size to lay over it, or empty.
    Q_PROPERTY(QString decoration MEMBER m_decoration NOTIFY changed)
    /// In the cool, dim light of rain.
    Q_PROPERTY(bool overcast MEMBER m_overcast NOTIFY changed)
    /// The part of the painting that the item shows.
    Q_PROPERTY(QRectF area MEMBER m_area NOTIFY changed)
    Q_PROPERTY(double radius MEMBER m_radius NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY loaded)

public:
    explicit Painting(QQuickItem* parent = nullptr);

    bool ready() const { return !m_layer.isNull(); }
    /// Has the yard's backdrop decoded while its window is still being made.
    static void prepareYard(App& app);

signals:
    void changed();
    void loaded();

protected:
    void updatePolish() override;

private:
    void load(int layerWidth);

    App* m_app = nullptr;
    QString m_name;
    QString m_decoration;
    bool m_overcast = false;
    QRectF m_area;
    double m_radius = 0;
    QImage m_layer;
    std::tuple<QString, QString, bool, int> m_asked;
    bool m_loading = false;
};

} // namespace petyard
