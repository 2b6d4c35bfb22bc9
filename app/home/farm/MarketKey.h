#pragma once

#include "core/Result.h"

#include <optional>

namespace petyard {

/// How a farm reaches its market, and proves who it is. It has a file of its own, which no backup holds.
struct MarketKey {
    QString address;
    QString fingerprint;
    QString token;
    QString market{};
    QString member{};
    quint32 farmSeed = 0;

    static std::optional<MarketKey> load(const QString& path);
    Status save(const QString& path) const;
};

} // namespace petyard
