#include "ui/farm/AnimalPicture.h"

namespace petyard {

AnimalPicture::AnimalPicture(QQuickItem* parent) : PictureItem(parent)
{
    connect(this, &AnimalPicture::changed, this, &QQuickItem::polish);
}

void AnimalPicture::updatePolish()
{
    if (!m_visit || m_sheet.isEmpty() || m_visit->cast() == nullptr)
        return setPicture({});
    if (const SharedFrames frames = m_visit->cast()->animal(m_sheet)) {
        const Picture shown =
            frames->picture(frames->look().choose(clips::idle).clip->frames.first(), pixelSize().width());
        setPicture(shown.image, shown.offset);
    } else {
        connect(m_visit, &FarmVisit::pictureReady, this, &QQuickItem::polish, Qt::UniqueConnection);
    }
}

} // namespace petyard
