#include "ui/FileChooser.h"

#include "sprites/Ornaments.h"

#include <QFileDialog>
#include <QQuickWindow>
#include <QStandardPaths>

namespace petyard {
namespace {

QPalette paletteOf(const Paper& paper)
{
    QPalette palette(paper.card, paper.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, paper.ink);
        palette.setColor(QPalette::Disabled, role, paper.outline);
    }
    palette.setColor(QPalette::Base, paper.card);
    palette.setColor(QPalette::Highlight, paper.accentSoft);
    return palette;
}

} // namespace

FileChooser::FileChooser(QQuickItem* parent) : QQuickItem(parent)
{
    setVisible(false);
}

FileChooser::~FileChooser()
{
    delete m_dialog;
}

void FileChooser::open()
{
    if (m_dialog || m_app == nullptr)
        return;
    const QString downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    m_dialog = new QFileDialog(nullptr, m_title, QFileInfo(downloads).isDir() ? downloads : QDir::homePath());
    m_dialog->setPalette(paletteOf(Paper::of(m_app->home().isDark())));
    m_dialog->setViewMode(QFileDialog::List);
    m_dialog->setNameFilters(m_filter.isEmpty() ? QStringList{tr("All files (*)")}
                                                : QStringList{m_filter, tr("All files (*)")});
    if (m_folder) {
        m_dialog->setFileMode(QFileDialog::Directory);
    } else if (m_saveAs.isEmpty()) {
        m_dialog->setFileMode(m_several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    } else {
        m_dialog->setAcceptMode(QFileDialog::AcceptSave);
        // Petyard takes the next free name, and replaces nothing.
        m_dialog->setOption(QFileDialog::DontConfirmOverwrite);
        m_dialog->selectFile(QString(m_saveAs).replace('/', ' '));
    }
    connect(m_dialog, &QDialog::finished, m_dialog, &QObject::deleteLater);
    // Queued, since the answer can take this item, and so the dialog, away.
    connect(
        m_dialog, &QFileDialog::filesSelected, this,
        [this](const QStringList& paths) {
            if (!paths.isEmpty())
                emit chosen(paths.first(), paths);
        },
        Qt::QueuedConnection);
    m_dialog->winId();
    m_dialog->windowHandle()->setTransientParent(window());
    m_dialog->open();
}

} // namespace petyard
