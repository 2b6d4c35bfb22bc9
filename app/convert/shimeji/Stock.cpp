#include "convert/shimeji/Stock.h"

#include <span>

namespace petyard::convert::shimeji {
namespace {

struct StockAction {
    const char* name;
    const char* kind;  ///< Its type, and its border or its class.
    const char* poses; ///< Each is frame, ticks, dx and dy. A bar begins another animation.
    int anchorY = 128;
};

constexpr std::array stock{
    StockAction{"Stand", "Stay Floor", "1,250"},
    StockAction{"Walk", "Move Floor", "1,6,-2 2,6,-2 1,6,-2 3,6,-2"},
    StockAction{"Run", "Move Floor", "1,2,-4 2,2,-4 1,2,-4 3,2,-4"},
    StockAction{"Sit", "Stay Floor", "11,250"},
    StockAction{"SitAndLookUp", "Stay Floor", "26,250"},
    StockAction{"SitAndDangleLegs", "Stay Floor", "31,5 32,15 31,5 33,15", 112},
    StockAction{"SitAndSpinHeadAction", "Animate Floor", "26,5 15,5 27,5 16,5 28,5 17,5 29,5 11,5"},
    StockAction{"Sprawl", "Stay Floor", "21,250"},
    StockAction{"Creep", "Move Floor", "20,28 20,4,-2 21,4,-2 21,4,-1 21,24"},
    StockAction{"Bouncing", "Animate Floor", "18,4 19,4"},
    StockAction{"Tripping", "Animate Floor", "19,8,-8 18,4,-4 20,4,-2 20,10 19,4,-4"},
    StockAction{"ClimbWall", "Move Wall", "14,16 14,4,0,-1 12,4,0,-1 13,4,0,-1 13,16 13,4,0,-2 12,4,0,-2 14,4,0,-2"},
    StockAction{"ClimbCeiling", "Move Ceiling", "25,16 25,4,-1 23,4,-1 24,4,-1 24,16 24,4,-2 23,4,-2 25,4,-2", 48},
    StockAction{"Jumping", "Embedded Jump", "22,250"},
    StockAction{"Falling", "Embedded Fall", "4,250"},
    StockAction{"Pinched", "Embedded Dragged", "9,5|7,5|5,5|1,5|6,5|8,5|10,5"},
    StockAction{"Resisting", "Embedded Regist", "5,5 6,5 5,5 6,5 1,50"}};

} // namespace

Element stockActions(QSize frame)
{
    Element list{"ActionList"};
    for (const StockAction& each : stock) {
        const QStringList kind = QString(each.kind).split(' ');
        Element action{
            "Action",
            {{"Name", each.name}, {"Type", kind[0]}, {kind[0] == "Embedded" ? "Class" : "BorderType", kind[1]}}};
        for (const QString& poses : QString(each.poses).split('|')) {
            Element& animation = action.children.emplace_back(Element{"Animation"});
            for (const QString& pose : poses.split(' ')) {
                const QStringList numbers = pose.split(',');
                const auto scaled = [&](qsizetype index) {
                    return numbers.value(index).toDouble() * frame.height() / 128;
                };
                animation.children.append(
                    {"Pose",
                     {{"Image", "shime" + numbers[0] + ".png"},
                      {"Duration", numbers[1]},
                      {"ImageAnchor", QString("%1,%2").arg(frame.width() / 2).arg(each.anchorY * frame.height() / 128)},
                      {"Velocity", QString("%1,%2").arg(scaled(2)).arg(scaled(3))}}});
            }
        }
        list.children.append(action);
    }
    return {"Mascot", {}, {list}};
}

bool looksLikeStockMascot(const Cel& cel)
{
    if (cel.canvas != QSize(128, 128))
        return false;
    int solid = 0;
    int white = 0;
    int black = 0;
    for (const QRgb pixel :
         std::span(reinterpret_cast<const QRgb*>(cel.art.constBits()), cel.art.sizeInBytes() / sizeof(QRgb))) {
        const auto [dullest, brightest] = std::minmax({qRed(pixel), qGreen(pixel), qBlue(pixel)});
        if (qAlpha(pixel) < 250)
            continue;
        if (brightest - dullest > 8)
            return false;
        ++solid;
        white += dullest > 235 ? 1 : 0;
        black += brightest < 40 ? 1 : 0;
    }
    return black > 20 && 4 * white > 3 * solid;
}

} // namespace petyard::convert::shimeji
