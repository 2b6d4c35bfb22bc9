#include "convert/Gutters.h"

#include <span>

namespace petyard::convert {
namespace {

constexpr int mostBands = 64;
constexpr int narrowestBand = 8;

/// `ink` counts the solid pixels of each line.
int bandsIn(const QList<int>& ink)
{
    const int length = static_cast<int>(ink.size());
    // A tail may reach into the lane.
    const int trace = *std::ranges::max_element(ink) / 40;
    int best = 1;
    qsizetype mostFilled = 1;
    for (int count = 2; count <= mostBands && length / count >= narrowestBand; ++count) {
        QList<int> widths;
        bool hasLanes = true;
        for (int band = 0; band < count; ++band) {
            const int start = band * length / count;
            hasLanes &= band == 0 || std::min(ink[start - 1], ink[start]) <= trace;
            widths.append(static_cast<int>(std::count_if(ink.begin() + start, ink.begin() + (band + 1) * length / count,
                                                         [trace](int line) { return line > trace; })));
        }
        while (!widths.isEmpty() && widths.last() == 0)
            widths.removeLast();
        const bool areAlike =
            !widths.isEmpty() && 3 * *std::ranges::min_element(widths) >= *std::ranges::max_element(widths);
        if (hasLanes && areAlike && widths.size() > mostFilled) {
            best = count;
            mostFilled = widths.size();
        }
    }
    return best;
}

} // namespace

QSize gridByGutters(const QImage& sheet)
{
    constexpr int solid = 64;
    const QImage image = withoutBackdrop(sheet);
    QList<int> columns(image.width());
    QList<int> rows(image.height());
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const int ink = qAlpha(line[x]) >= solid ? 1 : 0;
            columns[x] += ink;
            rows[y] += ink;
        }
    }
    return {bandsIn(columns), bandsIn(rows)};
}

QImage withoutBackdrop(QImage sheet)
{
    sheet.convertTo(QImage::Format_ARGB32_Premultiplied);
    const QRgb backdrop = sheet.pixel(0, 0);
    if (qAlpha(backdrop) == 255 && sheet.pixel(sheet.rect().topRight()) == backdrop &&
        sheet.pixel(sheet.rect().bottomRight()) == backdrop)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(sheet.bits()), sheet.sizeInBytes() / sizeof(QRgb)),
                             backdrop, QRgb{0});
    return sheet;
}

} // namespace petyard::convert
