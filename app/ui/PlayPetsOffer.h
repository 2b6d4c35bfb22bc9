#pragma once

#include "playpets/Plan.h"
#include "ui/App.h"

namespace petyard {

/// Previews a PlayPets save, and brings it over. Its rows are the friends of the last preview or report.
class PlayPetsOffer : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app NOTIFY changed)
    Q_PROPERTY(QString folder MEMBER m_folder NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)
    /// The rows are a report, no longer a preview.
    Q_PROPERTY(bool brought MEMBER m_brought NOTIFY changed)
    Q_PROPERTY(bool hasNews MEMBER m_hasNews NOTIFY changed)
    /// Some friend's pet was not found, which the save's original folder may mend.
    Q_PROPERTY(bool hasParked MEMBER m_hasParked NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString leftBehind MEMBER m_leftBehind NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)

public:
    PlayPetsOffer();

    Q_INVOKABLE void preview(const QString& originalFolder) { run(originalFolder, true); }
    Q_INVOKABLE void bringOver(const QString& originalFolder) { run(originalFolder, false); }
    /// Previews the save that a chosen `state.json` belongs to.
    Q_INVOKABLE void choose(const QString& path);

signals:
    void changed();

private:
    void run(const QString& originalFolder, bool preview);
    void show(bool preview, const Result<playpets::Plan>& answer);

    App* m_app = nullptr;
    QString m_folder;
    bool m_busy = false;
    bool m_brought = false;
    bool m_hasNews = false;
    bool m_hasParked = false;
    QString m_summary;
    QString m_leftBehind;
    QString m_error;
};

} // namespace petyard
