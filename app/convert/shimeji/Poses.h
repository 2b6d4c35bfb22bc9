#pragma once

#include "convert/PictureReader.h"
#include "convert/shimeji/Layout.h"
#include "convert/shimeji/Xml.h"

namespace petyard::convert::shimeji {

/// Makes clips of a character's animations, with their anchors, times, speeds and sounds.
class Poses {
public:
    explicit Poses(const Character& character) : m_character(character) {}

    /// Sets what the others are held against: the size that the anchors were written for, and the artist's colours.
    void calibrate(const Element& standing);

    /// Of the action's animation that suits `clip`, facing left. A pose whose image is missing is left out.
    DraftClip clipOf(const Element& action, const QString& clip);
    /// The same facing right, if it has art of its own for that. Otherwise it has no frames.
    DraftClip rightSideOf(const Element& action, const QString& clip);

    /// What went wrong on the way.
    void addWarnings(Draft& draft) const;
    const QStringList& stockFrames() const { return m_stock; }
    const QStringList& unusableSounds() const { return m_unusableSounds; }

private:
    DraftClip clipOf(const Element& action, const QString& clip, bool isRightSide);
    Cel celOf(const Element& pose, bool isRightSide);
    QString rightImageOf(const Element& pose) const;
    Cel picture(const QString& image);
    ClipSound soundOf(const Element& pose);

    const Character& m_character;
    PictureReader m_reader;
    QHash<QString, Cel> m_pictures;
    QPointF m_anchorScale{1, 1};
    bool m_leavesOutStock = false;
    QStringList m_missing;
    QStringList m_stock;
    QStringList m_unusableSounds;
    Findings m_faults;
};

/// How far an action goes in a second, on average.
double paceOf(const Element& action);

} // namespace petyard::convert::shimeji
