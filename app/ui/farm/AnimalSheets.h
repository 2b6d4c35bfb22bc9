#pragma once

#include "core/Worker.h"
#include "petfile/SheetLayout.h"

#include <QCache>
#include <QImage>
#include <QSet>

namespace petyard {

/// The farm animals' frames. A sheet is decoded and scaled on a worker, and only the scaled cells are kept.
class AnimalSheets : public QObject {
    Q_OBJECT

public:
    enum Row { IdleRight, WalkRight, WalkLeft, Eat, Happy, Sleep, IdleLeft };

    static constexpr int columns = 6;
    static constexpr int rows = 7;
    static constexpr QSize cellSize{192, 160};
    static constexpr QPoint feet{96, 150};

    AnimalSheets(QString folder, Worker& worker);

    /// Null until `ready`.
    QImage frame(const QString& sheet, Cell cell, int cellWidth);

signals:
    void ready();

private:
    QString m_folder;
    Worker& m_worker;
    QCache<std::pair<QString, int>, QList<QImage>> m_cells;
    QSet<QString> m_loading;
};

} // namespace petyard
