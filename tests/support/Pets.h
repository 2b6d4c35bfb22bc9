#pragma once

#include "petfile/SheetLayout.h"

#include <QColor>
#include <QImage>
#include <QJsonObject>
#include <QMap>

// Generated pets. Every drawn cell is an ellipse of one colour that tells its row, its column and its sheet.
namespace petyard::testing {

using PetFiles = QMap<QString, QByteArray>;

/// A sheet's blue channel. Each is at the dark end, where the painting and the theme have no flat colour.
enum class Tint { Base = 1, Summer = 4, Winter = 7, Real = 10, RealWinter = 13, Actions = 16 };

constexpr QRect ellipseInCell(30, 24, 132, 150);
inline const QList<int> v2Frames{6, 8, 8, 4, 5, 8, 6, 6, 6, 8, 8};

QRgb colourOf(Cell cell, Tint tint = Tint::Base);
std::optional<Cell> cellOf(QRgb colour, Tint tint = Tint::Base);

QImage sheetImage(const QList<int>& frames = v2Frames, Tint tint = Tint::Base);
QByteArray asPng(const QImage& image);
QByteArray asInterlacedPng(const QImage& image);
QByteArray asWebp(const QImage& image, bool lossless = true);
/// The whole v2 sheet as PNG, made once.
QByteArray sheetPng(Tint tint = Tint::Base);

/// The manifest of "Dot", with changes. A null removes its key.
QByteArray manifestWith(const QJsonObject& changes = {});
PetFiles plainPet(const QJsonObject& changes = {});
/// With summer and winter, realistic default and winter, and both portraits.
PetFiles wardrobePet();

/// With winter, and the outfit "Pyjamas <b>", whose tint is `Summer`. The changes are to the `petyard` key.
PetFiles outfitPet(const QJsonObject& changes = {});

/// In the action sheet, whose tint is `Actions`, row 0 is `sleep` (two frames), row 1 `carried` (two), row 2 `sit`
/// (one) and row 3 the trick `bow` (three, played once). A null among the changes to the `petyard` key removes its
/// entry.
PetFiles actionsPet(const QJsonObject& changes = {});
/// The anchor of `carried`, at the top of the ellipse.
constexpr QPoint scruffInCell(96, 30);
/// The `petyard.actions` of that pet.
QJsonObject actionsKey();

/// Gives the folder.
QString writePet(const QString& folder, const PetFiles& files = plainPet());

} // namespace petyard::testing
