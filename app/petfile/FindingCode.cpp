#include "petfile/FindingCode.h"

#include "core/Text.h"

namespace petyard {
namespace {

/// It has no default, so that a new code does not compile without its word and its remedy.
std::pair<QString, QString> wordAndRemedy(FindingCode code)
{
    switch (code) {
    case FindingCode::AnchorOutside:
        return {"anchor-outside", {}};
    case FindingCode::Cancelled:
        return {"cancelled", Text::tr("Import it again if you want it.")};
    case FindingCode::CellClipped:
        return {"cell-clipped", Text::tr("Shrink or move the art, and leave a clear margin.")};
    case FindingCode::CellStray:
        return {"cell-stray", Text::tr("Erase it, or move it into the row's frames.")};
    case FindingCode::ConversionFailed:
        return {"conversion-failed", {}};
    case FindingCode::FileMissing:
        return {"file-missing", Text::tr("Check the name, or put the file there.")};
    case FindingCode::FileTooBig:
        return {"file-too-big", Text::tr("Make it smaller.")};
    case FindingCode::FileUnreadable:
        return {"file-unreadable", Text::tr("Check its permissions.")};
    case FindingCode::FrameBlank:
        return {"frame-blank", Text::tr("Draw that cell, or take it out of the clip.")};
    case FindingCode::FrameOutside:
        return {"frame-outside",
                Text::tr("Cells count from 0, left to right and then down. Check the number and \"cell\".")};
    case FindingCode::GroundJumps:
        return {"ground-jumps", Text::tr("Move the frames so that the feet stay on one line.")};
    case FindingCode::ImageDamaged:
        return {"image-damaged", Text::tr("Download or export it again.")};
    case FindingCode::ImageFormat:
        return {"image-format", Text::tr("Export it as one of those.")};
    case FindingCode::ImageLfsPointer:
        return {"image-lfs-pointer", Text::tr("Run \"git lfs pull\", or download the image itself.")};
    case FindingCode::ImageTooBig:
        return {"image-too-big", Text::tr("Scale it down.")};
    case FindingCode::JsonEncoding:
        return {"json-encoding", Text::tr("Save the file as UTF-8.")};
    case FindingCode::JsonShape:
        return {"json-shape", Text::tr("\"petyard new\" writes one to start from.")};
    case FindingCode::JsonSyntax:
        return {"json-syntax", Text::tr("Mend it in a text editor.")};
    case FindingCode::JsonTooDeep:
        return {"json-too-deep", Text::tr("Remove the deepest keys.")};
    case FindingCode::KeyShape:
        return {"key-shape", Text::tr("Correct its value, or remove the key.")};
    case FindingCode::LeftOut:
        return {"left-out", {}};
    case FindingCode::LinkFailed:
        return {"link-failed", Text::tr("Try again, or download it in a browser and import the file.")};
    case FindingCode::LinkRefused:
        return {"link-refused", Text::tr("If you trust it, download it in a browser and import the file.")};
    case FindingCode::ManifestSkipped:
        return {"manifest-skipped", {}};
    case FindingCode::PathAmbiguous:
        return {"path-ambiguous", Text::tr("Use the exact name.")};
    case FindingCode::PathOutside:
        return {"path-outside", Text::tr("Put the file beside pet.json.")};
    case FindingCode::PetTooDeep:
        return {"pet-too-deep", Text::tr("Choose the pet's own folder. If it is in a zip, unpack that first.")};
    case FindingCode::PetyardNewer:
        return {"petyard-newer", Text::tr("Update Petyard.")};
    case FindingCode::RealisticNoDefault:
        return {"realistic-no-default", Text::tr("Add a \"default\" sheet.")};
    case FindingCode::RowEmpty:
        return {"row-empty", Text::tr("Draw the row, or copy another into it.")};
    case FindingCode::RowShort:
        return {"row-short", Text::tr("Draw the missing frames, or repeat one.")};
    case FindingCode::SeasonUnknown:
        return {"season-unknown", Text::tr("Rename or remove it.")};
    case FindingCode::SheetBlank:
        return {"sheet-blank", Text::tr("Draw idle at least, in the top row.")};
    case FindingCode::SheetChromaKey:
        return {"sheet-chroma-key", Text::tr("Erase that colour, and export with an alpha channel.")};
    case FindingCode::SheetGrid:
        return {"sheet-grid", Text::tr("Cut it in the workbench, which \"petyard preview\" opens.")};
    case FindingCode::SheetOpaque:
        return {"sheet-opaque", Text::tr("Export it with an alpha channel, and no background layer.")};
    case FindingCode::SoundFormat:
        return {"sound-format", Text::tr("Export it as one.")};
    case FindingCode::SoundTooLong:
        return {"sound-too-long", Text::tr("Shorten it.")};
    case FindingCode::VersionMismatch:
        return {"version-mismatch", Text::tr("Correct the number, or remove the key.")};
    case FindingCode::VersionUnknown:
        return {"version-unknown", Text::tr("Update Petyard, or export the pet as version 2.")};
    case FindingCode::WardrobeMisaligned:
        return {"wardrobe-misaligned", Text::tr("Draw it over that sheet, so that the two line up.")};
    case FindingCode::WriteFailed:
        return {"write-failed", Text::tr("Check for free space and permissions.")};
    case FindingCode::XmlSyntax:
        return {"xml-syntax", Text::tr("Mend it in a text editor.")};
    case FindingCode::ZipDamaged:
        return {"zip-damaged", Text::tr("Download it again, or unpack it and import the folder.")};
    case FindingCode::ZipEncrypted:
        return {"zip-encrypted", Text::tr("Unpack it, and import the folder.")};
    case FindingCode::ZipNoPet:
        return {"zip-no-pet", Text::tr("If it holds other zips, unpack it and import those.")};
    case FindingCode::ZipOutside:
        return {"zip-outside", Text::tr("Ask its maker for a zip of the pet's folder alone.")};
    case FindingCode::ZipTooBig:
        return {"zip-too-big", Text::tr("If you trust it, unpack it and import the pet's folder.")};
    }
    return {};
}

} // namespace

QString wordOf(FindingCode code)
{
    return wordAndRemedy(code).first;
}

QString remedyFor(FindingCode code)
{
    return wordAndRemedy(code).second;
}

} // namespace petyard
