#pragma once

#include "overlay/Overlay.h"

#include <QRasterWindow>

namespace petyard {

struct PortableSlide final : Slide {
    explicit PortableSlide(const QImage& pixels);

    QImage image;
    QRegion shape; ///< In logical pixels.
};

/// A frameless Qt window. Qt has one mask for drawing and for clicks, so it is cut to each slide's art.
class PortablePane final : public Pane {
public:
    explicit PortablePane(Role role);

    void setTitle(const QString& title) override { m_window.setTitle(title); }
    void show(const SharedSlide& slide, QPointF topLeft) override;
    void setInput(const QRegion& region) override;

private:
    class Window final : public QRasterWindow {
    public:
        explicit Window(PortablePane& pane) : m_pane(pane) {}

    protected:
        bool event(QEvent* event) override;
        void paintEvent(QPaintEvent* event) override;

    private:
        PortablePane& m_pane;
    };

    Role m_role;
    std::shared_ptr<const PortableSlide> m_slide;
    Window m_window{*this};
};

} // namespace petyard
