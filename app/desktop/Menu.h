#pragma once

#include "overlay/Overlay.h"
#include "sprites/Ornaments.h"

#include <QTimer>

namespace petyard {

/// A menu on the desktop. It takes neither the keyboard nor a click elsewhere: it closes when the pointer has left.
/// It is a pane like a friend, since a Wayland window cannot place itself.
class Menu : public QObject {
    Q_OBJECT

public:
    struct Entry {
        QString glyph; ///< An icon.
        QString text;
        std::function<void()> action;
        bool startsGroup = false;
        QList<Entry> entries = {}; ///< In place of an action: these take the menu's place.
        QString picture = {};      ///< One of `things/`, in place of the icon.
    };
    using Pictures = std::function<QImage(const QString& name)>;

    /// What a menu is about.
    struct Subject {
        QRectF box;                        ///< The menu opens beside it.
        std::function<bool()> isPointedAt; ///< Asked now and then, for as long as the menu is open.
    };

    Menu(Overlay& overlay, const Paper& paper, QString heading, QList<Entry> entries, Subject subject,
         const Monitor& monitor, Pictures pictures);

signals:
    void finished();

private:
    void openList(const Entry& parent, QPointF pointer);
    void paintGlyphs();
    void open(const QRectF& beside);
    void layOut(const QRectF& beside);
    void closeIfLeft();
    qsizetype entryAt(QPointF position) const;
    void highlight(qsizetype entry);
    QImage paint() const;

    Overlay& m_overlay;
    Paper m_paper;
    QString m_heading;
    QList<Entry> m_entries;
    Pictures m_pictures;
    QList<QImage> m_glyphs;
    QRectF m_workArea;
    double m_scale;
    QList<QRect> m_rows;
    QSize m_size;
    QPointF m_corner;
    qsizetype m_highlighted = -1;
    std::unique_ptr<Pane> m_pane;
    Subject m_subject;
    bool m_isPointedAt = false;
    int m_looksLeft;
    QTimer m_looking;
};

} // namespace petyard
