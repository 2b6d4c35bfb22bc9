#include "ui/farm/FarmSprite.h"

#include "sprites/Images.h"

namespace petyard {
namespace {

Cell animalCell(const Walker& walker, Millis time)
{
    const auto looping = [time](int row, Millis frameMs) {
        return Cell{row, static_cast<int>(time / frameMs % AnimalSheets::columns)};
    };
    switch (walker.pose) {
    case Walker::Pose::Walk:
        return looping(walker.facesLeft ? AnimalSheets::WalkLeft : AnimalSheets::WalkRight, Bustle::stepMs);
    case Walker::Pose::Cheer:
        return looping(AnimalSheets::Happy, Bustle::stepMs);
    case Walker::Pose::Busy:
        return walker.role.manner == Role::Manner::Sleep ? looping(AnimalSheets::Sleep, 500)
                                                         : looping(AnimalSheets::Eat, 200);
    case Walker::Pose::Stand:
        break;
    }
    return looping(walker.facesLeft ? AnimalSheets::IdleLeft : AnimalSheets::IdleRight, 400);
}

State friendsState(const Walker& walker)
{
    using enum Role::Manner;
    if (walker.pose == Walker::Pose::Walk)
        return walker.facesLeft ? State::RunningLeft : State::RunningRight;
    if (walker.pose == Walker::Pose::Cheer)
        return State::Waving;
    const QMap<Role::Manner, State> busy{
        {Search, State::Review}, {Read, State::Review}, {Jump, State::Jumping}, {Ail, State::Failed}};
    return walker.pose == Walker::Pose::Busy ? busy.value(walker.role.manner, State::Idle) : State::Idle;
}

} // namespace

FarmSprite::FarmSprite(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &FarmSprite::subjectChanged, this, &FarmSprite::follow);
}

void FarmSprite::setVisit(FarmVisit* visit)
{
    if (std::exchange(m_visit, visit) == visit || visit == nullptr)
        return;
    connect(visit, &FarmVisit::stepped, this, &FarmSprite::follow);
    connect(visit, &FarmVisit::pictureReady, this, &QQuickItem::polish);
    emit subjectChanged();
}

SharedFrames FarmSprite::friendsFrames() const
{
    const Actor* actor = m_visit->stage().actor(m_who);
    return actor != nullptr ? actor->frames() : nullptr;
}

void FarmSprite::follow()
{
    const Walker* walker = m_visit ? m_visit->bustle().walker(m_who) : nullptr;
    const QString sheet = walker != nullptr ? walker->role.sheet : m_sheet;
    Cell cell;
    if (walker != nullptr) {
        const Millis time = std::max(m_visit->steppedAt() - walker->since, Millis{0});
        if (!sheet.isEmpty()) {
            cell = animalCell(*walker, time);
        } else if (const SharedFrames frames = friendsFrames(); frames) {
            std::ignore = friendsState(*walker);
        }
        if (std::exchange(m_spot, walker->spot) != walker->spot)
            emit moved();
    }
    const bool isNewSheet = std::exchange(m_shownSheet, sheet) != sheet;
    if (std::exchange(m_cell, cell) != cell || isNewSheet || picture().isNull())
        polish();
}

void FarmSprite::shape(QPointF feet, const QRectF& body)
{
    const QTransform toParts = QTransform::fromScale(1.0 / sheet::cellWidth, 1.0 / sheet::cellWidth);
    if (m_feet == toParts.map(feet) && m_body == toParts.mapRect(body))
        return;
    m_feet = toParts.map(feet);
    m_body = toParts.mapRect(body);
    emit shaped();
}

void FarmSprite::updatePolish()
{
    const int cellWidth = pixelSize().width();
    if (!m_visit || cellWidth == 0)
        return;
    if (m_shownSheet.isEmpty()) {
        const SharedFrames frames = friendsFrames();
        const Picture shown = Picture();
        return setPicture(shown.image, shown.offset);
    }
    const QImage image = m_visit->sheets().frame(m_shownSheet, m_cell, cellWidth);
    if (image.isNull())
        return;
    if (m_cell.row == AnimalSheets::IdleRight || m_cell.row == AnimalSheets::IdleLeft || m_body.isEmpty()) {
        // From one frame of the row, so that a badge does not bob with every breath.
        const QRectF art = clickableRegion(m_visit->sheets().frame(m_shownSheet, {}, cellWidth)).boundingRect();
        const double scale = AnimalSheets::cellSize.width() / static_cast<double>(cellWidth);
        shape(AnimalSheets::feet, {art.topLeft() * scale, art.size() * scale});
    }
    setPicture(image);
}

} // namespace petyard
