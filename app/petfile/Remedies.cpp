#include "petfile/Remedies.h"

#include "core/Text.h"

namespace petyard {

const QMap<QString, QString>& remedies()
{
    static const QMap<QString, QString> table{
        {"cancelled", Text::tr("Import it again if you want it.")},
        {"cell-clipped", Text::tr("Shrink or move the art, and leave a clear margin.")},
        {"cell-stray", Text::tr("Erase it, or move it into the row's frames.")},
        {"file-missing", Text::tr("Check the name, or put the file there.")},
        {"file-too-big", Text::tr("Make it smaller.")},
        {"file-unreadable", Text::tr("Check its permissions.")},
        {"ground-jumps", Text::tr("Move the frames so that the feet stay on one line.")},
        {"image-damaged", Text::tr("Download or export it again.")},
        {"image-format", Text::tr("Export it as one of those.")},
        {"image-lfs-pointer", Text::tr("Run \"git lfs pull\", or download the image itself.")},
        {"image-too-big", Text::tr("Scale it down.")},
        {"json-encoding", Text::tr("Save the file as UTF-8.")},
        {"json-shape", Text::tr("\"petyard new\" writes one to start from.")},
        {"json-syntax", Text::tr("Mend it in a text editor.")},
        {"json-too-deep", Text::tr("Remove the deepest keys.")},
        {"key-shape", Text::tr("Correct its value, or remove the key.")},
        {"manifest-skipped", {}},
        {"path-ambiguous", Text::tr("Use the exact name.")},
        {"path-outside", Text::tr("Put the file beside pet.json.")},
        {"pet-too-deep", Text::tr("Choose the pet's own folder. If it is in a zip, unpack that first.")},
        {"realistic-no-default", Text::tr("Add a \"default\" sheet.")},
        {"row-empty", Text::tr("Draw the row, or copy another into it.")},
        {"row-short", Text::tr("Draw the missing frames, or repeat one.")},
        {"season-unknown", Text::tr("Rename or remove it.")},
        {"sheet-blank", Text::tr("Draw idle at least, in the top row.")},
        {"sheet-chroma-key", Text::tr("Erase that colour, and export with an alpha channel.")},
        {"sheet-grid", Text::tr("Set the canvas to that size, with eight columns.")},
        {"sheet-opaque", Text::tr("Export it with an alpha channel, and no background layer.")},
        {"version-mismatch", Text::tr("Correct the number, or remove the key.")},
        {"version-unknown", Text::tr("Update Petyard, or export the pet as version 2.")},
        {"wardrobe-misaligned", Text::tr("Draw it over that sheet, so that the two line up.")},
        {"write-failed", Text::tr("Check for free space and permissions.")},
        {"zip-damaged", Text::tr("Download it again, or unpack it and import the folder.")},
        {"zip-encrypted", Text::tr("Unpack it, and import the folder.")},
        {"zip-no-pet", Text::tr("If it holds other zips, unpack it and import those.")},
        {"zip-outside", Text::tr("Ask its maker for a zip of the pet's folder alone.")},
        {"zip-too-big", Text::tr("If you trust it, unpack it and import the pet's folder.")},
    };
    return table;
}

} // namespace petyard
