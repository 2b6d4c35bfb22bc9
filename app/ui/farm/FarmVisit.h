#pragma once

#include "home/Farmstead.h"
#include "ui/App.h"
#include "ui/farm/AnimalSheets.h"
#include "ui/farm/Bustle.h"

namespace petyard {

/// What QML sees of the farm. It exists only while the user is there, and its actions are `petyard farm` commands.
class FarmVisit : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY appChanged)
    /// False while the window is hidden or minimised. Nothing moves then, and no time passes.
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY wishesChanged)
    /// Whether the user lets farm time run.
    Q_PROPERTY(bool running MEMBER m_running NOTIFY wishesChanged)
    Q_PROPERTY(bool opened MEMBER m_opened NOTIFY changed)
    /// Why the farm cannot be shown, if it cannot.
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed)
    /// `status`, `report`, `pets`, `stall`, `herd` and `roads` as those commands give them; `props` and `figures`
    /// for the scene; `jobs` and `professions` to choose from; and `evening`.
    Q_PROPERTY(QVariant view MEMBER m_view NOTIFY changed)
    /// The quote that awaits an answer, with `message`, `warnings` and `costs`. Time stands still meanwhile.
    Q_PROPERTY(QVariant offer MEMBER m_offer NOTIFY offerChanged)
    Q_PROPERTY(bool offering READ offering NOTIFY offerChanged)
    Q_PROPERTY(QColor tint READ tint NOTIFY changed)
    /// For rain and snow.
    Q_PROPERTY(double seconds READ seconds NOTIFY stepped)

public:
    FarmVisit();

    void setApp(App* app);
    Stage& stage() const { return m_app->stage(); }
    const Bustle& bustle() const { return m_bustle; }
    AnimalSheets& sheets() { return *m_sheets; }
    Millis steppedAt() const { return m_steppedAt; }
    bool offering() const { return m_proposed.has_value(); }
    QColor tint() const;
    double seconds() const;

    /// Says how it went.
    Q_INVOKABLE bool act(const QStringList& words, const QVariantMap& options = {});
    /// Shows the quote as the `offer`, or says why there is none.
    Q_INVOKABLE void propose(const QStringList& words, const QVariantMap& options = {});
    Q_INVOKABLE void accept();
    Q_INVOKABLE void decline();
    /// The value of a command that changes nothing.
    Q_INVOKABLE QVariant look(const QStringList& words, const QVariantMap& options = {});

signals:
    void appChanged();
    void wishesChanged();
    void changed();
    void offerChanged();
    void stepped();
    void pictureReady();
    void said(const QString& text, bool isWarning);
    void done(const QString& action);

private:
    Reply run(const QStringList& words, const QJsonObject& options);
    void refresh();
    void follow();

    App* m_app = nullptr;
    bool m_shown = false;
    bool m_running = false;
    bool m_opened = false;
    bool m_isNight = false;
    bool m_isEvening = false;
    QString m_fault;
    QVariant m_view;
    QVariant m_offer;
    std::optional<std::pair<QStringList, QVariantMap>> m_proposed;
    std::optional<Farmstead> m_farmstead;
    std::unique_ptr<AnimalSheets> m_sheets;
    Bustle m_bustle;
    Millis m_steppedAt = 0;
    Millis m_played = 0; ///< Toward the next step of farm time.
};

} // namespace petyard
