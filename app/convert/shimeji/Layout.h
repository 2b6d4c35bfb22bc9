#pragma once

#include "convert/Draft.h"

namespace petyard::convert::shimeji {

/// Where one character's files are. One that it lacks is empty.
struct Character {
    QString name;
    QString frames; ///< A folder.
    QString actions;
    QString behaviours;
    QString info;
    QStringList soundFolders;
    QStringList credits;
};

/// The characters at or below a folder, in any of the layouts that packs have.
Candidates findCharacters(const QString& root);

/// Those that a chosen file belongs to, if it is a pack's XML or one of its numbered frames.
Candidates charactersWith(const QString& file);

} // namespace petyard::convert::shimeji
