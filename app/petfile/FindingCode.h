#pragma once

#include <QString>

namespace petyard {

enum class FindingCode {
    AnchorOutside,
    Cancelled,
    CellClipped,
    CellStray,
    ConversionFailed,
    FileMissing,
    FileTooBig,
    FileUnreadable,
    FrameBlank,
    FrameOutside,
    GroundJumps,
    ImageDamaged,
    ImageFormat,
    ImageLfsPointer,
    ImageTooBig,
    JsonEncoding,
    JsonShape,
    JsonSyntax,
    JsonTooDeep,
    KeyShape,
    LeftOut,
    LinkFailed,
    LinkRefused,
    ManifestSkipped,
    PathAmbiguous,
    PathOutside,
    PetTooDeep,
    PetyardNewer,
    RealisticNoDefault,
    RowEmpty,
    RowShort,
    SeasonUnknown,
    SheetBlank,
    SheetChromaKey,
    SheetGrid,
    SheetOpaque,
    SoundFormat,
    SoundTooLong,
    VersionMismatch,
    VersionUnknown,
    WardrobeMisaligned,
    WriteFailed,
    XmlSyntax,
    ZipDamaged,
    ZipEncrypted,
    ZipNoPet,
    ZipOutside,
    ZipTooBig,
};

/// Its stable word in JSON and in docs/pets.md. Empty for a number past the last code.
QString wordOf(FindingCode code);

/// What to do about it. Empty where the finding's own message says that.
QString remedyFor(FindingCode code);

} // namespace petyard
