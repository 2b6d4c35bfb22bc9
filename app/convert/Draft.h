#pragma once

#include "core/Look.h"
#include "core/Pet.h"
#include "petfile/JsonFile.h"

#include <QImage>

#include <functional>

namespace petyard::convert {

/// One frame of another format, trimmed to its art.
struct Cel {
    /// Null art for a blank picture.
    static Cel of(const QImage& canvas, int ms = 0);

    QRect box() const { return {corner, art.size()}; }
    bool isOpaque() const;

    QImage art;
    QPoint corner; ///< From the canvas's corner, or from the anchor once its clip is anchored.
    QSize canvas;
    int ms = 0;
    double speed = 0; ///< Forward, in pixels a second.
};

struct DraftClip {
    QRect box() const;
    void moveBy(QPoint distance);
    /// An anchored clip as it looks when it faces that way.
    DraftClip facing(Facing side) const;
    /// Whether it shows no picture that the other does not.
    bool isPartOf(const DraftClip& other) const;

    QString name;
    QList<Cel> cels;
    Facing faces = Facing::Front;
    bool loops = true;
    bool isAnchored = false;
    ClipTraits traits; ///< Its spots are placed as the cels' corners are.
    ClipSound sound;
};

/// What each format's reader yields. `writePet` makes an ordinary pet of it.
struct Draft {
    /// That clip for either side, or null.
    const DraftClip* find(const QString& clip) const;
    void warn(FindingCode code, const QString& file, const QString& message);

    QString name;
    Format format = Format::Pictures;
    QList<DraftClip> clips;
    Json manifest = Json::object(); ///< Keys to keep, such as the credit.
    QStringList credits;            ///< Licences and readme files.
    Findings warnings;
    bool isOnePicture = false;
};

/// A pet that has been found, and not yet read.
struct Candidate {
    QString path; ///< Its folder or file, or that with the name of a colour.
    std::function<Checked<Draft>()> read;
    QString picture; ///< The one image that it is made from, if that could be cut in another way.
};

using Candidates = QList<Candidate>;

/// Those in the folder and in its parents, up to `root`.
QStringList creditFilesFor(const QString& folder, const QString& root);

/// A few of them, with the number of the rest.
QString someOf(QStringList names);

} // namespace petyard::convert
