#include "stage/LawnGifts.h"

#include "home/yard/GardenCommands.h"
#include "home/yard/GiftCommands.h"

namespace petyard {
namespace {

constexpr QRectF giftsRoom(-40, -90, 80, 90);
/// What the yard's window shows of the painting, for a gift that is placed while it is closed.
constexpr QRectF usualView(158, 8, 988, 808);

} // namespace

LawnGifts::LawnGifts(Home& home, Stage& stage) : m_home(home), m_stage(stage)
{
    const auto keepClear = [this] { m_stage.setLawnOrnaments(placedBodies()); };
    connect(&home, &Home::keepsakesChanged, this, keepClear);
    // Queued, since the view is set in the middle of a window's layout.
    connect(&stage, &Stage::yardViewChanged, this, &LawnGifts::receive, Qt::QueuedConnection);
    connect(&stage, &Stage::castChanged, this, &LawnGifts::receive, Qt::QueuedConnection);
    connect(&home, &Home::sceneryChanged, this, &LawnGifts::receive, Qt::QueuedConnection);
    // The clock may be put right while the yard is open. Only then, since queueing is a wake-up.
    connect(&stage, &Stage::minutePassed, this, [this] {
        if (m_stage.lawn().isShown())
            QMetaObject::invokeMethod(this, &LawnGifts::receive, Qt::QueuedConnection);
    });
    keepClear();
}

QPointF LawnGifts::spotFor(std::optional<QPointF> wish) const
{
    Lawn lawn = m_stage.lawn();
    if (!lawn.isShown())
        lawn.setView(usualView);
    if (wish)
        return lawn.landing({*wish, giftsRoom, {}});
    // In front of the bed, away from the shelters and from where the pastimes are.
    return lawn.bestSpotNear({{}, giftsRoom, placedBodies()},
                             {lawn.landmarks().plots.value(0).x(), lawn.view().bottom() - 40});
}

void LawnGifts::receive()
{
    if (!m_stage.lawn().isShown() || !performUnasked(m_home, StartGarden{}))
        return;
    // Not in an empty yard, whose welcome it would cover.
    const GiftKind* due = m_stage.actors().empty() ? nullptr : giftDue(m_home);
    if (due != nullptr && performUnasked(m_home, ReceiveGift{due->id, spotFor({})}))
        emit arrived(*due);
}

QList<QRectF> LawnGifts::placedBodies() const
{
    QList<QRectF> bodies;
    for (const Gift& gift : m_home.keepsakes().gifts) {
        if (gift.spot)
            bodies.append(giftsRoom.translated(*gift.spot));
    }
    return bodies;
}

} // namespace petyard
