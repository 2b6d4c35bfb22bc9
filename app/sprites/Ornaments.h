#pragma once

#include <QColor>
#include <QImage>

// What shows beside a friend, painted once for the yard and the desktop alike. `scale` is real pixels per logical one.
namespace petyard {

/// The colours of Theme.qml that are needed where no QML runs.
struct Paper {
    QColor panel;
    QColor card;
    QColor ink;
    QColor muted;
    QColor outline;
    QColor line;
    QColor accentSoft;
    QColor heart;
    QColor gold;

    static Paper of(bool dark);
};

/// Clear, and a whole number of logical pixels in size.
QImage blankImage(QSize size, double scale);
/// A file of `assets/icons`, without its ending, in one colour.
QImage paintIcon(const QString& name, QSize pixels, const QColor& colour);

/// A speech bubble around plain text, which is cut short after six lines.
class Bubble {
public:
    explicit Bubble(const QString& text);

    /// With its tail.
    QSize size() const;
    /// The tail's tip is `tipX` from the left, or as near as it can be; at the top if `pointsUp`.
    QImage paint(const Paper& paper, double scale, int tipX, bool pointsUp = false) const;

private:
    QStringList m_lines;
    QSize m_textSize;
};

constexpr QSize snoresSize(44, 48);
/// Up to three z's, rising to the right.
QImage paintSnores(int count, double scale);

constexpr QSize heartSize(52, 24);
/// With the closeness that was gained beside it, if any.
QImage paintHeart(QColor colour, int gain, double scale);

} // namespace petyard
