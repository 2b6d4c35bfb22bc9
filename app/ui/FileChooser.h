#pragma once

#include "ui/App.h"

#include <QQuickItem>

class QFileDialog;

namespace petyard {

/// Asks for files, with the desktop's own dialog where it has one. The other is that of Qt's widgets: in Qt 6.4,
/// Qt Quick's can neither save nor choose several.
class FileChooser : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString filter MEMBER m_filter NOTIFY changed)
    Q_PROPERTY(bool several MEMBER m_several NOTIFY changed)
    Q_PROPERTY(bool folder MEMBER m_folder NOTIFY changed)
    /// If not empty, it asks where to save, and offers this name.
    Q_PROPERTY(QString saveAs MEMBER m_saveAs NOTIFY changed)

public:
    explicit FileChooser(QQuickItem* parent = nullptr);
    ~FileChooser() override;

    Q_INVOKABLE void open();

signals:
    void changed();
    /// `first` is `all`'s first.
    void chosen(const QString& first, const QStringList& all);

private:
    App* m_app = nullptr;
    QString m_title;
    QString m_filter;
    bool m_several = false;
    bool m_folder = false;
    QString m_saveAs;
    QPointer<QFileDialog> m_dialog;
};

} // namespace petyard
