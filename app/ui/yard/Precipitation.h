#pragma once

#include "ui/PictureItem.h"

namespace petyard {

/// A curtain of rain or snow that repeats every `tile` pixels. It is painted once, and falls by being moved.
class Precipitation : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool snow MEMBER m_snow NOTIFY changed)
    /// A near curtain has fewer and larger drops.
    Q_PROPERTY(bool near MEMBER m_near NOTIFY changed)
    Q_PROPERTY(int tile READ tile CONSTANT)

public:
    explicit Precipitation(QQuickItem* parent = nullptr);

    static int tile() { return 320; }

signals:
    void changed();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    QImage paintTile() const;

    bool m_snow = false;
    bool m_near = false;
};

} // namespace petyard
