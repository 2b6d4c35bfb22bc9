#pragma once

#include "ui/App.h"
#include "ui/PictureItem.h"

namespace petyard {

/// A pet's idle loop from its cached thumbnail, standing on the item's bottom edge.
class PetPreview : public petyard::PictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY changed)
    Q_PROPERTY(QString sheet MEMBER m_sheet NOTIFY changed)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY changed)
    /// Frames ahead of other previews, so that neighbours do not blink together.
    Q_PROPERTY(int phase MEMBER m_phase NOTIFY changed)
    /// Of the figure as shown; 0 until its thumbnail is ready.
    Q_PROPERTY(double figureWidth MEMBER m_figureWidth NOTIFY figureWidthChanged)

public:
    explicit PetPreview(QQuickItem* parent = nullptr);

    void setApp(App* app);

signals:
    void changed();
    void figureWidthChanged();

protected:
    void updatePolish() override;

private:
    void load();
    /// Scaled when it is first shown, since a card that scrolls past shows only one.
    QImage frame(int index);

    App* m_app = nullptr;
    QString m_sheet;
    bool m_playing = true;
    int m_phase = 0;
    double m_figureWidth = 0;
    QString m_loadedSheet;
    QSize m_loadedSize;
    QImage m_loop;
    std::array<QImage, Thumbnails::idleFrames> m_frames;
    Thumbnails::Claim m_claim;
    std::shared_ptr<void> m_ticket;
};

} // namespace petyard
