#include "stage/LawnGifts.h"

#include "home/yard/GardenCommands.h"
#include "home/yard/GiftCommands.h"

namespace petyard {
namespace {

constexpr QRectF giftsRoom(-40, -90, 80, 90);
/// What the yard's window shows of the painting, for a gift that is placed while it is closed.
constexpr QRectF usualView(158, 8, 988, 808);

QRectF roomOf(const GiftKind* kind)
{
    const double wider = kind != nullptr ? std::max(0.4 * kind->width - giftsRoom.right(), 0.0) : 0;
    return giftsRoom.adjusted(-wider, 0, wider, 0);
}

} // namespace

LawnGifts::LawnGifts(Home& home, Stage& stage) : m_home(home), m_stage(stage)
{
    for (const auto signal : {&Home::keepsakesChanged, &Home::sceneryChanged})
        connect(&home, signal, this, &LawnGifts::keepClear);
    for (const auto signal : {&Home::keepsakesChanged, &Home::friendsChanged})
        connect(&home, signal, this, [this] {
            if (m_stage.lawn().isShown() && presentDue(m_home.keepsakes(), m_home.catalog(), m_home.friends()))
                QMetaObject::invokeMethod(this, &LawnGifts::receive, Qt::QueuedConnection);
        });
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

QPointF LawnGifts::spotFor(const QString& kind, std::optional<QPointF> wish) const
{
    Lawn lawn = m_stage.lawn();
    if (!lawn.isShown())
        lawn.setView(usualView);
    if (wish)
        return lawn.landing({*wish, giftsRoom, {}});
    // Along the front, away from the shelters and from where the pastimes are.
    const QList<QRectF> placed = placedBodies();
    const double x = placed.size() % 2 == 0 ? lawn.landmarks().plots.value(0).x() : lawn.landmarks().pond.right();
    return lawn.bestSpotNear({{}, roomOf(m_home.catalog().gift(kind)), placed}, {x, lawn.view().bottom() - 40});
}

void LawnGifts::receive()
{
    if (!m_stage.lawn().isShown() || !performUnasked(m_home, StartGarden{}))
        return;
    // Not in an empty yard, whose welcome it would cover.
    const GiftKind* due = m_stage.actors().empty() ? nullptr : giftDue(m_home);
    if (due != nullptr && performUnasked(m_home, ReceiveGift{due->id, spotFor(due->id, {})}))
        emit arrived(*due);
    if (std::optional<Present> present = presentDue(m_home.keepsakes(), m_home.catalog(), m_home.friends())) {
        // The lawn is the friends' first.
        constexpr int mostPlacedUnasked = 7;
        if (placedBodies().size() < mostPlacedUnasked)
            present->gift.spot = spotFor(present->gift.kind, {});
        if (performUnasked(m_home, ReceivePresent{present->gift}))
            emit presented(*present);
    }
}

QPointF LawnGifts::spotOf(const Surprise& surprise) const
{
    const Landmarks& landmarks = m_stage.lawn().landmarks();
    return surprise.kind == Surprise::Kind::Visitor
               ? landmarks.visitor
               : landmarks.mounds.value(surprise.number % std::max<qsizetype>(landmarks.mounds.size(), 1));
}

void LawnGifts::keepClear()
{
    QList<LawnSeat> seats;
    for (const Gift& gift : m_home.keepsakes().gifts) {
        const GiftKind* kind = m_home.catalog().gift(gift.kind);
        if (kind != nullptr && kind->seatHeight > 0 && gift.spot)
            seats.append({*gift.spot, kind->seatHeight, kind->clip});
    }
    QList<QRectF> bodies = placedBodies();
    for (const Surprise::Kind kind : {Surprise::Kind::Find, Surprise::Kind::Visitor}) {
        if (const Surprise* surprise = m_home.keepsakes().waiting(kind))
            bodies.append(giftsRoom.translated(spotOf(*surprise)));
    }
    m_stage.setLawnOrnaments(bodies, seats);
}

QList<QRectF> LawnGifts::placedBodies() const
{
    QList<QRectF> bodies;
    for (const Gift& gift : m_home.keepsakes().gifts) {
        if (const GiftKind* kind = m_home.catalog().gift(gift.kind);
            kind != nullptr && gift.spot && gift.isOnLawn(*kind, m_home.scenery())) {
            bodies.append(roomOf(kind).translated(*gift.spot));
        }
    }
    return bodies;
}

} // namespace petyard
