#pragma once

#include "senses/Senses.h"
#include "senses/informants/Informant.h"
#include "senses/informants/SessionWatch.h"

#include <QTransform>

namespace petyard {

/// A back end's own senses, with what the compositor and the session add. Without those, they are as they were.
class InformedSenses final : public Senses {
public:
    /// `informant` may be null.
    InformedSenses(Senses& own, std::unique_ptr<Informant> informant);

    /// The one for this desktop, if `own` is blind to its windows.
    static std::unique_ptr<Informant> informantFor(const Senses& own);

    Coverage coverage() const override;
    QStringList limits() const override;
    Screens screens() const override;
    void watchWindows(bool on) override;
    std::optional<QPointF> pointer() override;
    std::optional<Millis> sinceInput() const override { return m_own.sinceInput(); }
    bool isModifierHeld() const override { return m_own.isModifierHeld(); }
    bool isUserAway() override { return m_session.isUserAway() || m_own.isUserAway(); }
    bool raiseWindow(const WindowHints& hints) override;
    void reconsider() override;

private:
    bool isInformed() const { return m_informant && m_informant->isAvailable(); }
    /// From the compositor's coordinates to ours, on the monitor that it is on.
    QRectF toOurs(const QRectF& rect, const Survey& survey, const QList<Monitor>& monitors,
                  const QTransform& fit) const;

    Senses& m_own;
    std::unique_ptr<Informant> m_informant;
    SessionWatch m_session;
    bool m_isWatching = false;
};

} // namespace petyard
