#pragma once

#include "overlay/Overlay.h"
#include "stage/Stage.h"

#include <QCache>

#include <map>

namespace petyard {

/// The toys and snacks on the desktop, a pane for each picture.
class DesktopToys : public QObject {
    Q_OBJECT

public:
    /// `things` is the folder of their pictures.
    DesktopToys(Stage& stage, Overlay& overlay, QString things);

    /// Makes every slide again.
    void redraw();
    /// One of the folder's pictures, by its name without the ending.
    QImage picture(const QString& name) const;

signals:
    void menuRequested(petyard::ToyKind kind, QPointF position);

private:
    struct Upload {
        SharedSlide slide;
        QRegion input;
    };
    struct Shown {
        std::unique_ptr<Pane> pane;
        QSize pixels; ///< That its input was set for.
    };

    void follow();
    std::unique_ptr<Pane> paneFor(const ToyPicture& wanted);
    Upload upload(const QString& name, QSize size, double scale);

    Stage& m_stage;
    Overlay& m_overlay;
    QString m_things;
    QCache<QString, Upload> m_uploads{40};
    std::map<QString, Shown> m_shown;
};

} // namespace petyard
