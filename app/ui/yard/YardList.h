#pragma once

#include "home/Requests.h"
#include "ui/yard/Rows.h"

namespace petyard {

/// What the garden and the gifts share: rows from the Home, and requests whose refusal the user hears of.
class YardList : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit YardList(const Context& context) : m_home(*context.home), m_context(context) {}

signals:
    void refused(const QString& message);

protected:
    template <typename Typed>
    void attempt(const Typed& request)
    {
        if (const auto answer = perform(m_context, request); !answer)
            emit refused(answer.error().message);
    }

    const Home& m_home;

private:
    Context m_context;
};

} // namespace petyard
