#pragma once

#include "ui/App.h"
#include "ui/KeyedListModel.h"
#include "ui/workbench/Cutter.h"
#include "ui/workbench/FolderWatch.h"
#include "ui/workbench/Inspection.h"

namespace petyard {

/// Roles: `number`, from 1, `isError`, `file`, `message` and `remedy`.
class FindingsModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    FindingsModel() : KeyedListModel({"number", "isError", "file", "message", "remedy"}) {}

    void show(const Findings& findings);
};

/// A pet that is not imported, read again whenever one of its files is saved.
class Workbench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY wishChanged)
    Q_PROPERTY(QString path MEMBER m_path WRITE setPath NOTIFY wishChanged)
    /// A season, or empty for the sheet of no season.
    Q_PROPERTY(QString season MEMBER m_season NOTIFY wishChanged)
    Q_PROPERTY(QString visualStyle MEMBER m_visualStyle NOTIFY wishChanged)
    /// One of `outfits`, or empty.
    Q_PROPERTY(QString outfit MEMBER m_outfit NOTIFY wishChanged)

    /// False until the first reading is in.
    Q_PROPERTY(bool ready READ ready NOTIFY inspected)
    Q_PROPERTY(QString name READ name NOTIFY inspected)
    Q_PROPERTY(QString credit READ credit NOTIFY inspected)
    /// These two are empty while unknown.
    Q_PROPERTY(QString creator READ creator NOTIFY inspected)
    Q_PROPERTY(QString license READ license NOTIFY inspected)
    /// `auto`, `true` or `false`.
    Q_PROPERTY(QString pixelArt READ pixelArt NOTIFY inspected)
    /// Whether what is typed goes into the creator's own manifest, and not only into copies.
    Q_PROPERTY(bool savesToManifest READ savesToManifest NOTIFY inspected)
    Q_PROPERTY(bool hasShelvedCopy READ hasShelvedCopy NOTIFY inspected)
    Q_PROPERTY(petyard::Cutter* cutter READ cutter CONSTANT)
    Q_PROPERTY(bool canBeCut READ canBeCut NOTIFY inspected)
    Q_PROPERTY(QVariant uncut READ uncut NOTIFY inspected)
    Q_PROPERTY(QSize uncutSize READ uncutSize NOTIFY inspected)
    Q_PROPERTY(bool offersStyles READ offersStyles NOTIFY inspected)
    Q_PROPERTY(bool importable READ importable NOTIFY inspected)
    /// The last good picture is on show, since its file cannot be read now.
    Q_PROPERTY(bool stale READ stale NOTIFY inspected)
    Q_PROPERTY(petyard::FindingsModel* findings READ findings CONSTANT)
    Q_PROPERTY(QList<QString> outfits READ outfits NOTIFY inspected)
    /// Those that the action sheet of the sheet on show draws.
    Q_PROPERTY(QList<QString> clips READ clipNames NOTIFY inspected)
    Q_PROPERTY(QVariant sheet READ sheet NOTIFY inspected)
    Q_PROPERTY(QString sheetFile READ sheetFile NOTIFY inspected)
    /// 9 or 11, or 0 while there is no sheet.
    Q_PROPERTY(int rows READ rows NOTIFY inspected)
    /// For each cell, the number of the first finding about it, or 0.
    Q_PROPERTY(QList<int> marks READ marks NOTIFY inspected)
    Q_PROPERTY(QVariant portrait READ portrait NOTIFY inspected)
    Q_PROPERTY(bool hasPortrait READ hasPortrait NOTIFY inspected)

public:
    Workbench();

    void setPath(const QString& path);

    const SheetSurvey& figure() const { return m_now.sheet.figure; }
    const ClipExhibit& extraClips() const { return m_now.clips; }

    bool ready() const { return m_now.wish.source.path == m_path; }
    QString name() const;
    QString credit() const;
    QString creator() const { return m_now.pet && m_now.pet->creator != "unknown" ? m_now.pet->creator : QString(); }
    QString license() const { return m_now.pet && m_now.pet->license != "unknown" ? m_now.pet->license : QString(); }
    QString pixelArt() const;
    bool savesToManifest() const { return !m_now.manifest.isEmpty(); }
    bool hasShelvedCopy() const { return !m_now.shelvedCopy.isEmpty(); }
    Cutter* cutter() { return &m_cutter; }
    bool canBeCut() const { return !m_now.uncut.isNull(); }
    QVariant uncut() const { return m_now.uncut; }
    QSize uncutSize() const { return m_now.uncut.size(); }
    bool offersStyles() const { return m_now.pet && m_now.pet->offersStyles(); }
    bool importable() const { return ready() && firstError(m_now.findings) == nullptr; }
    bool stale() const { return m_now.isStale; }
    FindingsModel* findings() { return &m_findings; }
    QStringList outfits() const { return m_now.pet ? m_now.pet->wardrobe.outfits.keys() : QStringList(); }
    QStringList clipNames() const { return m_now.clips.look.names(); }
    QVariant sheet() const { return m_now.sheet.image; }
    QString sheetFile() const { return m_now.sheet.file; }
    int rows() const;
    QList<int> marks() const;
    QVariant portrait() const { return m_now.portrait.image; }
    bool hasPortrait() const { return !m_now.portrait.image.isNull(); }

    Q_INVOKABLE static int usedColumns(int row) { return sheet::usedColumns(row); }
    /// Turns to the sheet that a finding is about, and points at its cell or its clip.
    Q_INVOKABLE void showFinding(int index);
    Q_INVOKABLE void openUrl(const QUrl& url) { setPath(url.isLocalFile() ? url.toLocalFile() : m_path); }
    Q_INVOKABLE void beginCutting() { m_cutter.begin(m_now.gridGuess); }
    Q_INVOKABLE void rename(const QString& typed) { amend({.name = changed(typed, name())}); }
    Q_INVOKABLE void setCreator(const QString& typed) { amend({.creator = changed(typed, creator())}); }
    Q_INVOKABLE void setLicense(const QString& typed) { amend({.license = changed(typed, license())}); }
    Q_INVOKABLE void setPixelArt(bool isPixelArt) { amend({.isPixelArt = isPixelArt}); }
    Q_INVOKABLE void addToShelf() { shelve({}); }
    Q_INVOKABLE void updateShelvedCopy() { shelve(m_now.shelvedCopy); }
    Q_INVOKABLE void exportAs(const QString& stem, const QString& edition)
    {
        m_app->exportSource(source(), stem, edition);
    }

signals:
    void wishChanged();
    void inspected();
    void pointedAt(int row, int column);
    void pointedAtClip(const QString& name);

private:
    void turnTo(const QString& sheetPath);
    void read();
    Source source() const { return {m_path, {}, m_amendments, m_cutter.cut(), true}; }
    /// Empty unless it differs.
    static QString changed(const QString& typed, const QString& old);
    void amend(const Amendments& change);
    void shelve(const QString& petId);

    App* m_app = nullptr;
    Amendments m_amendments;
    Cutter m_cutter;
    QString m_path;
    QString m_season;
    QString m_visualStyle = nameOf(VisualStyle::Illustrated);
    QString m_outfit;
    Inspection m_now;
    FindingsModel m_findings;
    bool m_isReading = false;
    bool m_isDue = false;
    FolderWatch m_watch;
    Worker m_worker;
};

} // namespace petyard
