#pragma once

#include "ui/App.h"
#include "ui/workbench/FolderWatch.h"
#include "ui/workbench/Inspection.h"

namespace petyard {

/// A pet that is not imported, read again whenever one of its files is saved.
class Workbench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER m_path NOTIFY wishChanged)
    /// A season, or empty for the sheet of no season.
    Q_PROPERTY(QString season MEMBER m_season NOTIFY wishChanged)
    Q_PROPERTY(QString visualStyle MEMBER m_visualStyle NOTIFY wishChanged)

    /// False until the first reading is in.
    Q_PROPERTY(bool ready READ ready NOTIFY inspected)
    Q_PROPERTY(QString name READ name NOTIFY inspected)
    Q_PROPERTY(QString credit READ credit NOTIFY inspected)
    Q_PROPERTY(bool offersStyles READ offersStyles NOTIFY inspected)
    Q_PROPERTY(bool importable READ importable NOTIFY inspected)
    /// The last good picture is on show, since its file cannot be read now.
    Q_PROPERTY(bool stale READ stale NOTIFY inspected)
    /// A list of `{isError, file, message, remedy}`.
    Q_PROPERTY(QVariant findings READ findings NOTIFY inspected)
    Q_PROPERTY(int findingCount READ findingCount NOTIFY inspected)
    Q_PROPERTY(QVariant sheet READ sheet NOTIFY inspected)
    Q_PROPERTY(QString sheetFile READ sheetFile NOTIFY inspected)
    /// 9 or 11, or 0 while there is no sheet.
    Q_PROPERTY(int rows READ rows NOTIFY inspected)
    /// Where idle stands, as a part of the cell's height.
    Q_PROPERTY(double groundLine READ groundLine NOTIFY inspected)
    /// For each cell, `{used, mark}`. A mark is the number of the first finding about that cell, or 0.
    Q_PROPERTY(QVariant cells READ cells NOTIFY inspected)
    Q_PROPERTY(QVariant portrait READ portrait NOTIFY inspected)
    Q_PROPERTY(bool hasPortrait READ hasPortrait NOTIFY inspected)

public:
    Workbench();

    const SheetSurvey& figure() const { return m_now.sheet.figure; }

    bool ready() const { return m_now.wish.path == m_path; }
    QString name() const;
    QString credit() const;
    bool offersStyles() const { return m_now.pet && m_now.pet->offersStyles(); }
    bool importable() const { return ready() && firstError(m_now.findings) == nullptr; }
    bool stale() const { return m_now.isStale; }
    QVariant findings() const;
    int findingCount() const { return static_cast<int>(m_now.findings.size()); }
    QVariant sheet() const { return m_now.sheet.image; }
    QString sheetFile() const { return m_now.sheet.file; }
    int rows() const;
    double groundLine() const { return figure().body().bottom() / sheet::cellHeight; }
    QVariant cells() const;
    QVariant portrait() const { return m_now.portrait.image; }
    bool hasPortrait() const { return !m_now.portrait.image.isNull(); }

    /// Turns to the sheet that a finding is about, and tells its cell through `pointedAt`.
    Q_INVOKABLE void showFinding(int index);

signals:
    void wishChanged();
    void inspected();
    void pointedAt(int row, int column);

private:
    void read();

    QString m_path;
    QString m_season;
    QString m_visualStyle = nameOf(VisualStyle::Illustrated);
    Inspection m_now;
    bool m_isReading = false;
    bool m_isDue = false;
    FolderWatch m_watch;
    Worker m_worker;
};

} // namespace petyard
