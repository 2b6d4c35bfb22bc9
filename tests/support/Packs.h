#pragma once

#include "sprites/Frames.h"
#include "support/Pets.h"
#include "support/Scratch.h"

namespace petyard::testing {

// Generated pets of other formats. Frame n is a figure whose colour tells n.

QRgb colourOfFrame(int number);

/// A smooth-edged figure that stands on the canvas's lower edge, with a nose on its left.
QImage figure(int number, QSize canvas = {128, 128});
/// One of 12×10 blocks, each `pitch` pixels a side, with its nose on the right.
QImage blockFigure(int number, int pitch = 1);
/// Those frames side by side, row after row. A 0 leaves its cell empty.
QImage gridOf(const QList<QList<int>>& rows, const std::function<QImage(int)>& draw);

QByteArray asGif(const QList<QImage>& frames, int ms = 120);
QByteArray asAnimatedWebp(const QList<QImage>& frames, int ms);

/// `shime1.png` to `shime46.png`, in that folder.
PetFiles shimejiFrames(const QString& folder, QSize canvas = {128, 128});
/// The usual actions in English, and `more` after them.
QByteArray shimejiActions(const QString& more = {});
/// An action of the floor. Each pose is frame, ticks and dx.
QString shimejiAction(const QString& name, const QString& type, const QString& poses, const QString& border = "Floor");
/// With those actions in `conf/` and the frames in `img/`.
PetFiles shimejiPack(const QByteArray& actions = shimejiActions());

/// What an import of one pet gave.
struct Arrival {
    Arrival(const Household& house, const QString& path);

    /// The frames' numbers, told by their colours, or the reason why there is no such clip.
    QString frames(const QString& clip) const;
    QString times(const QString& clip) const;
    Clip clip(const QString& name) const;

    QJsonObject listed; ///< By `pets`.
    QString findings;   ///< A line each: the code and the message.
    Pet pet;
    SharedFrames shown;
};

} // namespace petyard::testing
