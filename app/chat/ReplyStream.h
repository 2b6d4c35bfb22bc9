#pragma once

#include "core/Result.h"
#include "core/Talk.h"

#include <QJsonDocument>

namespace petyard {

/// Reads a model's reply from the body of an HTTP 200, however that is split.
class ReplyStream {
public:
    explicit ReplyStream(Protocol protocol) : m_protocol(protocol) {}

    void feed(QByteArrayView bytes);
    /// The body has ended. Unless its end marker came, that is a fault.
    void close();

    /// So far, without the model's thinking.
    QString text() const;
    /// Whether the end marker or a fault has come.
    bool isOver() const { return m_ended || m_fault; }
    const std::optional<Error>& fault() const { return m_fault; }

private:
    void takeLine(const QByteArray& line);
    void takeEvent();
    void takeJson(const QByteArray& json);
    void takeEnding(const QString& reason);
    void keepToLimit();

    Protocol m_protocol;
    QByteArray m_line;
    bool m_afterReturn = false;
    QByteArray m_event;
    QByteArray m_unframed; ///< What is no part of an event: some servers answer with plain JSON all the same.
    QString m_text;
    qsizetype m_sizeThatFits = 0; ///< Up to here, in UTF-16 units, the reply need not be counted again.
    bool m_ended = false;
    std::optional<Error> m_fault;
};

/// The server's own words in an `error`, of any protocol's shape. Empty if there is none.
QString complaintIn(const QJsonDocument& body);

} // namespace petyard
