#pragma once

#include "overlay/portable/PortablePane.h"
#include "senses/portable/PortableSenses.h"

namespace petyard {

/// Public Qt only. It needs a platform that lets a window place itself.
class PortableOverlay final : public Overlay {
public:
    explicit PortableOverlay(const Clock& clock) : m_senses(clock) {}

    QString name() const override { return "portable"; }
    Senses& senses() override { return m_senses; }

    SharedSlide upload(const QImage& image) override { return std::make_shared<PortableSlide>(image); }
    std::unique_ptr<Pane> createPane(Pane::Role role) override { return std::make_unique<PortablePane>(role); }
    bool blends() const override { return false; }
    /// A window that no manager handles has no layer to be put in.
    void keepBehind(bool /*isBehind*/) override {}
    void flush() override {}

private:
    PortableSenses m_senses;
};

} // namespace petyard
