#pragma once

#include "core/Names.h"

#include <array>
#include <functional>

namespace petyard {

/// The desktops whose windows Petyard can see only through a helper inside their compositor.
enum class HelperKind { Gnome, Kde };

template <>
struct Names<HelperKind> {
    static constexpr std::array words{"gnome", "kde"};
};

constexpr auto gnomeExtensionId = "helper@petyard.example";

/// By the session's own word, or else by who is on its bus.
std::optional<HelperKind> helperKindHere(const std::function<bool(const QString& busName)>& isOnBus);
/// Where that desktop looks for it.
QString helperFolder(HelperKind kind);

} // namespace petyard
