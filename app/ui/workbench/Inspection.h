#pragma once

#include "core/Folders.h"
#include "core/Look.h"
#include "petfile/Check.h"
#include "petfile/Parcel.h"

#include <QImage>

namespace petyard {

/// A picture of a pet, and the file that it came from.
struct Exhibit {
    QString file; ///< Relative to the pet's folder.
    QString stamp;
    QImage image;
    SheetSurvey figure; ///< Of a sheet.
};

/// The clips of an action sheet, and the file that they came from.
struct ClipExhibit {
    QString file;
    QString stamp;
    Actions actions;
    Look look;
    QMap<int, QImage> pictures;
};

/// One reading of a pet for the workbench. Each builds on the last, and decodes only what has changed since.
struct Inspection {
    struct Wish {
        Source source;
        VisualStyle style = VisualStyle::Illustrated;
        std::optional<Season> season; ///< Empty for the sheet of no season.
        QString outfit;

        bool operator==(const Wish&) const = default;
    };

    /// For a worker. Where a file has stopped being readable, its last good picture stays.
    Inspection next(const Wish& now, const Folders& folders) const;

    Wish wish;
    std::optional<Pet> pet; ///< As it last read well.
    Findings findings;
    Exhibit sheet;
    Exhibit portrait;
    ClipExhibit clips;
    QImage uncut; ///< The one picture that the pet is made from, if it may be cut.
    QSize gridGuess;
    QString manifest;     ///< The creator's own, if the pet is a folder with one.
    QString shelvedCopy;  ///< The id of the copy that the workbench has put on the shelf.
    bool isStale = false; ///< Something on show is older than its file.
    PixelChecker checker;
};

} // namespace petyard
