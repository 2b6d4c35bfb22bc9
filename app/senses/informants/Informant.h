#pragma once

#include "senses/SeenWindow.h"

#include <QObject>

#include <memory>
#include <optional>

namespace petyard {

/// What a compositor tells, in its own coordinates.
struct Survey {
    struct Output {
        QRectF area;
        QRectF workArea;

        bool operator==(const Output&) const = default;
    };

    QList<Output> outputs;
    QList<SeenWindow> windows; ///< From the lowest up.

    bool operator==(const Survey&) const = default;
};

/// A way of asking a compositor what Wayland keeps from its clients.
class Informant : public QObject {
    Q_OBJECT

public:
    virtual bool isAvailable() const = 0;
    virtual bool knowsPointer() const { return true; }
    /// It surveys only while this is on.
    virtual void watch(bool on) = 0;
    /// Asked at wake-ups that are due anyway, so one that gets no event for a change can look for it here.
    virtual std::optional<QPointF> pointer() = 0;
    /// A window of the first of those processes that has any.
    virtual bool raise(const QList<qint64>& pids) = 0;
    /// Its helper may have been installed or removed.
    virtual void reconsider() {}

    /// Empty until it has answered, and after it has gone.
    const std::optional<Survey>& survey() const { return m_survey; }

signals:
    /// Its survey, or whether it is available.
    void changed();

protected:
    bool setSurvey(const std::optional<Survey>& survey)
    {
        if (std::exchange(m_survey, survey) == survey)
            return false;
        emit changed();
        return true;
    }

private:
    std::optional<Survey> m_survey;
};

std::unique_ptr<Informant> gnomeInformant();
std::unique_ptr<Informant> kwinInformant();
std::unique_ptr<Informant> swayInformant(const QString& socket);
/// `folder` holds its two sockets.
std::unique_ptr<Informant> hyprlandInformant(const QString& folder);

} // namespace petyard
