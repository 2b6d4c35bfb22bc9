#include "sprites/Ornaments.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>
#include <QTextLayout>

namespace petyard {
namespace {

constexpr int widestLine = 220;
constexpr int mostLines = 6;
constexpr QMargins bubblePadding(14, 9, 14, 9);
constexpr int bubbleRadius = 14;
constexpr int tailSize = 9;

QFont speechFont()
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(14);
    return font;
}

} // namespace

Paper Paper::of(bool dark)
{
    return dark ? Paper{0x23253a, 0x2f324b, 0xf8efe0, 0xc0bcd0, 0x8388ac, 0x41456a, 0x2f545c, 0xff8f96, 0xffd377}
                : Paper{0xfdf7ec, 0xfffefb, 0x4a3229, 0x755e50, 0x9c8874, 0xeadcc6, 0xdcf1ea, 0xd6535c, 0xc47d10};
}

QImage blankImage(QSize size, double scale)
{
    QImage image(size * scale, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::transparent);
    return image;
}

QImage paintIcon(const QString& name, QSize pixels, const QColor& colour)
{
    QImage image = blankImage(pixels, 1);
    QPainter painter(&image);
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), colour);
    return image;
}

Bubble::Bubble(const QString& text)
{
    const QFontMetrics metrics(speechFont());
    QTextLayout layout(text, speechFont());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    int width = 2 * tailSize;
    for (QTextLine line = layout.createLine(); line.isValid() && m_lines.size() < mostLines;
         line = layout.createLine()) {
        line.setLineWidth(widestLine);
        m_lines.append(m_lines.size() + 1 < mostLines
                           ? text.mid(line.textStart(), line.textLength()).trimmed()
                           : metrics.elidedText(text.mid(line.textStart()).simplified(), Qt::ElideRight, widestLine));
        width = std::max(width, metrics.horizontalAdvance(m_lines.last()));
    }
    layout.endLayout();
    m_textSize = {width, static_cast<int>(m_lines.size()) * metrics.lineSpacing()};
}

QSize Bubble::size() const
{
    return m_textSize.grownBy(bubblePadding) + QSize(0, tailSize);
}

QImage Bubble::paint(const Paper& paper, double scale, int tipX, bool pointsUp) const
{
    const QRectF card(QPointF(0, pointsUp ? tailSize : 0), m_textSize.grownBy(bubblePadding));
    const double tip = std::clamp<double>(tipX, bubbleRadius + tailSize, card.width() - bubbleRadius - tailSize);
    const double base = pointsUp ? card.top() + 2 : card.bottom() - 2;
    const double point = pointsUp ? 1 : size().height() - 1;
    QPainterPath outline;
    outline.addRoundedRect(card.adjusted(1, 1, -1, -1), bubbleRadius, bubbleRadius);
    QPainterPath tail({tip - tailSize, base});
    tail.quadTo(tip - 2, (base + point) / 2, tip, point);
    tail.quadTo(tip + 2, (base + point) / 2, tip + tailSize, base);

    QImage image = blankImage(size(), scale);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    // Stroked and then filled over, since uniting the paths would turn their curves into corners.
    for (const QPainterPath& part : {outline, tail})
        painter.strokePath(part, QPen(paper.outline, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPainterPath& part : {outline, tail})
        painter.fillPath(part, paper.card);
    painter.setFont(speechFont());
    painter.setPen(paper.ink);
    QRectF line(card.topLeft() + QPointF(0, bubblePadding.top()),
                QSizeF(card.width(), painter.fontMetrics().lineSpacing()));
    for (const QString& text : m_lines) {
        painter.drawText(line, text, QTextOption(Qt::AlignCenter));
        line.translate(0, line.height());
    }
    return image;
}

QImage paintHeart(QColor colour, int gain, double scale)
{
    const QSize heart(heartSize.height(), heartSize.height());
    QImage image = blankImage(heartSize, scale);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(QRect({}, heart), paintIcon("heart-full", heart * scale, colour));
    if (gain > 0) {
        QFont font = QGuiApplication::font();
        font.setPixelSize(16);
        font.setBold(true);
        QPainterPath figures;
        figures.addText(heart.width() + 2, 18, font, '+' + QString::number(gain));
        painter.strokePath(figures, QPen(QColor(0xfffefb), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(figures, QColor(0xc23a5c));
    }
    return image;
}

QImage paintSnores(int count, double scale)
{
    constexpr std::array letters{QRectF(4, 37, 7, 7), QRectF(14, 22, 10, 10), QRectF(27, 4, 13, 13)};
    QImage image = blankImage(snoresSize, scale);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRectF& box : std::span(letters).first(std::clamp(count, 0, 3))) {
        const std::array zigzag{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()};
        // A light rim, so that it reads on any wallpaper.
        for (const auto& [colour, width] : {std::pair(0xfffefb, 6.0), std::pair(0x5f6bb0, 2.6)}) {
            painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(zigzag.data(), zigzag.size());
        }
    }
    return image;
}

} // namespace petyard
