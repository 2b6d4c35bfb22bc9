#pragma once

#include "overlay/Overlay.h"
#include "ui/App.h"

namespace petyard {

/// A frameless Qt Quick window per friend. It needs a platform that lets a window place itself.
class PortableOverlay : public Overlay {
    Q_OBJECT

public:
    explicit PortableOverlay(App& app);

    std::unique_ptr<QObject> show(Actor& actor) override;
    QList<QRectF> workAreas() const override;
    QPointF pointer() const override;

private:
    App& m_app;
};

} // namespace petyard
