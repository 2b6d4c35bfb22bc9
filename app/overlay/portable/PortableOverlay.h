#pragma once

#include "overlay/Overlay.h"

namespace petyard {

/// Public Qt only. It needs a platform that lets a window place itself, and sees no other program's windows.
class PortableOverlay final : public Overlay {
    Q_OBJECT

public:
    explicit PortableOverlay(const Clock& clock);

    QString name() const override { return "portable"; }
    QStringList limits() const override;

    SharedSlide upload(const QImage& image) override;
    std::unique_ptr<Pane> createPane(Pane::Role role) override;
    void flush() override {}

    Screens screens() const override;
    void watchWindows(bool /*on*/) override {}
    std::optional<QPointF> pointer() override;
    bool isUserAway() override;

private:
    const Clock& m_clock;
    QPoint m_pointer;
    Millis m_pointerMovedAt;
};

} // namespace petyard
