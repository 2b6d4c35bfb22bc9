#include "ui/workbench/Workbench.h"

#include "core/Text.h"
#include "home/pets/PetCommands.h"

#include <QDir>

namespace petyard {

void FindingsModel::show(const Findings& findings)
{
    QList<QVariantMap> rows;
    for (const Finding& finding : findings) {
        QString message = singleLine(finding.message);
        rows.append(QVariantMap{{"number", static_cast<int>(rows.size()) + 1},
                                {"isError", finding.isError},
                                {"file", singleLine(finding.file)},
                                {"message", message.replace(0, 1, message.left(1).toUpper())},
                                {"remedy", remedyFor(finding.code)}});
    }
    setRows(rows);
}

Workbench::Workbench()
{
    connect(this, &Workbench::wishChanged, this, &Workbench::read);
    connect(&m_watch, &FolderWatch::changed, this, &Workbench::read);
    connect(&m_cutter, &Cutter::changed, this, &Workbench::read);
}

void Workbench::setPath(const QString& path)
{
    if (std::exchange(m_path, path) == path)
        return;
    m_amendments = {};
    m_cutter.begin({});
    emit wishChanged();
}

QString Workbench::pixelArt() const
{
    const std::optional<bool> isPixelArt = m_now.pet ? m_now.pet->wardrobe.isPixelArt : std::nullopt;
    return isPixelArt ? QVariant(*isPixelArt).toString() : autoWord;
}

QString Workbench::changed(const QString& typed, const QString& old)
{
    const QString line = shortened(singleLine(typed), Friend::maxNameLength);
    return line == old ? QString() : line;
}

void Workbench::amend(const Amendments& change)
{
    if (change == Amendments())
        return;
    if (!savesToManifest()) {
        for (const auto field : {&Amendments::name, &Amendments::creator, &Amendments::license})
            m_amendments.*field = (change.*field).isEmpty() ? m_amendments.*field : change.*field;
        m_amendments.isPixelArt = change.isPixelArt ? change.isPixelArt : m_amendments.isPixelArt;
    } else if (const Checked<Done> saved = amendManifest(m_now.manifest, change); !saved) {
        emit m_app->problem(tr("That could not be saved"), saved.error().text());
    }
    read();
}

void Workbench::shelve(const QString& petId)
{
    m_app->begin(ShelveCopy{source(), petId}, this, [this, petId](const Result<Imported>& copy) {
        if (!copy)
            emit m_app->problem(tr("That did not work"), copy.error().message);
        else if (petId.isEmpty() || copy->id.isEmpty())
            m_app->tell(ImportNews::of({*copy}));
        else
            emit m_app->news(tr("%1 has its new art").arg(copy->name), {});
        read();
    });
}

QString Workbench::name() const
{
    return m_now.pet ? m_now.pet->name : singleLine(QFileInfo(QDir::cleanPath(m_path)).fileName());
}

QString Workbench::credit() const
{
    return m_now.pet ? creditOf(*m_now.pet) : QString();
}

int Workbench::rows() const
{
    return sheet::gridOf(m_now.sheet.image.size()).value_or(sheet::Grid()).rows;
}

QList<int> Workbench::marks() const
{
    QList<int> list;
    for (int index = 0; index < sheet::cells; ++index) {
        const Cell cell{index / sheet::columns, index % sheet::columns};
        const bool isUsed = cell.column < sheet::usedColumns(cell.row);
        const auto first = std::ranges::find_if(m_now.findings, [&](const Finding& finding) {
            return finding.file == m_now.sheet.file && finding.row == cell.row &&
                   (finding.columns.isEmpty() ? isUsed : finding.columns.contains(cell.column));
        });
        const auto mark = first == m_now.findings.end() ? 0 : first - m_now.findings.begin() + 1;
        list.append(static_cast<int>(mark));
    }
    return list;
}

void Workbench::showFinding(int index)
{
    const Finding finding = m_now.findings.value(index);
    if (!m_now.pet)
        return;
    const QString path = QDir(m_now.pet->folder).filePath(finding.file);
    if (finding.file != (finding.clip.isEmpty() ? m_now.sheet.file : m_now.clips.file))
        turnTo(finding.clip.isEmpty() ? path : m_now.pet->wardrobe.actionSheets.key(path));
    if (finding.row)
        emit pointedAt(*finding.row, finding.columns.value(0));
    if (!finding.clip.isEmpty())
        emit pointedAtClip(finding.clip);
}

void Workbench::turnTo(const QString& sheetPath)
{
    if (!m_now.pet || !wornSheetsOf(m_now.pet->wardrobe).contains(sheetPath))
        return;
    const Wardrobe& wardrobe = m_now.pet->wardrobe;
    m_outfit = wardrobe.outfits.key(sheetPath);
    for (const VisualStyle style : {VisualStyle::Realistic, VisualStyle::Illustrated}) {
        const StyleFiles& files = style == VisualStyle::Realistic ? wardrobe.realistic : wardrobe.illustrated;
        const QList<Season> seasons = files.seasonal.keys(sheetPath);
        if (files.sheet == sheetPath || !seasons.isEmpty()) {
            m_visualStyle = nameOf(style);
            m_season = files.sheet == sheetPath ? QString() : nameOf(seasons.first());
        }
    }
    emit wishChanged();
}

void Workbench::read()
{
    m_isDue = m_isReading;
    if (m_isReading || m_path.isEmpty() || m_app == nullptr)
        return;
    m_isReading = true;
    m_watch.watch(m_path, m_now.pet ? filesOf(m_now.pet->wardrobe) : QStringList());
    const Inspection::Wish wish{source(), fromName<VisualStyle>(m_visualStyle).value_or(VisualStyle::Illustrated),
                                fromName<Season>(m_season), m_outfit};
    m_worker.run(
        this, [last = m_now, wish, folders = m_app->home().folders()] { return last.next(wish, folders); },
        [this](const Inspection& fresh) {
            m_isReading = false;
            m_now = fresh;
            m_findings.show(fresh.findings);
            emit inspected();
            // A pet that has been on show and breaks is being drawn, and its last good picture stays.
            if (ready() && !fresh.pet && canBeCut() && !m_cutter.active())
                beginCutting();
            else if (m_isDue)
                read();
        });
}

} // namespace petyard
