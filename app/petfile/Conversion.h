#pragma once

#include "petfile/Zip.h"

#include <QDataStream>
#include <QSize>

namespace petyard {

/// How a sheet of no known grid is cut.
struct Cut {
    QSize count;      ///< Columns and rows.
    QStringList rows; ///< What each shows. One without a name is left out.
    int ms = 125;
    bool facesLeft = false;

    bool operator==(const Cut&) const = default;
};

/// What `petyard-convert` is asked. It is a program of its own, so that `petyard` needs no image library but its two,
/// and a decoder's memory or its crash is not the app's.
struct ConversionOrder {
    QString path;
    QStringList chosen; ///< If not empty, the only files of that folder to look at.
    Cut cut;            ///< With an empty count, none.
    bool isFirstEnough = false;
    QString into; ///< An empty folder.
    QString language;
};

/// One pet that it found.
struct Converted {
    QString label;  ///< Where it lay, or what it is called there.
    QString folder; ///< An ordinary pet. Empty if `findings` holds an error.
    Findings findings;
    QString picture; ///< A PNG of the one image that it was made from, which may be cut in another way.
    QSize gridGuess;
};

QDataStream& operator<<(QDataStream& out, const ConversionOrder& order);
QDataStream& operator>>(QDataStream& in, ConversionOrder& order);
QDataStream& operator<<(QDataStream& out, const Converted& pet);
QDataStream& operator>>(QDataStream& in, Converted& pet);

/// Runs it to its end. It gives nothing where the path holds no format that it knows.
Checked<QList<Converted>> convertPets(ConversionOrder order, const zip::Cancelled& cancelled);

} // namespace petyard
