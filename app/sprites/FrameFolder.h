#pragma once

#include "sprites/PackedLook.h"

namespace petyard {

/// The folder of packed looks, which spares a start its decodes. Anything in it may be lost or damaged at any time.
class FrameFolder {
public:
    explicit FrameFolder(QString path, qint64 budget = 128 * mebibyte);

    /// From the folder, or else decoded and put there. It stays in memory if the folder cannot be written.
    Result<PackedLook> load(const Attire& attire) const;

private:
    /// Deletes the files longest unused until the rest fit the budget. Those that are open stay readable.
    void prune() const;

    QString m_path;
    qint64 m_budget;
};

} // namespace petyard
