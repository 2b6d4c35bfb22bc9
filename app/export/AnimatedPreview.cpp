#include "export/AnimatedPreview.h"

#include "export/WebpWriter.h"
#include "petfile/SheetFile.h"

namespace petyard {
namespace {

constexpr int loopsPerState = 2;
constexpr int gazeMs = 110;

} // namespace

Result<QByteArray> animatedPreviewOf(const Pet& pet)
{
    const Checked<DecodedSheet> decoded = decodeSheet(pet.wardrobe.illustrated.sheet);
    if (!decoded)
        return Error{decoded.error().text()};
    QList<webp::Shot> shots;
    for (int row = 0; row < sheet::stateRows; ++row) {
        const QList<Animation::Frame>& frames = decoded->figure.animation(static_cast<State>(row)).frames();
        // An empty row borrows another's frames.
        for (qsizetype index = 0; frames.first().cell.row == row && index < loopsPerState * frames.size(); ++index)
            shots.append(
                {decoded->cellRect(frames[index % frames.size()].cell), frames[index % frames.size()].duration});
    }
    for (int gaze = 0; gaze < sheet::gazes; ++gaze) {
        if (decoded->figure.isDrawn(sheet::gazeCell(gaze)))
            shots.append({decoded->cellRect(sheet::gazeCell(gaze)), gazeMs});
    }
    return webp::encodeAnimation(decoded->bitmap, shots, {sheet::cellWidth, sheet::cellHeight});
}

} // namespace petyard
