#include "ui/chat/ProviderList.h"

namespace petyard {

void ProviderList::setApp(App* app)
{
    m_app = app;
    if (app != nullptr)
        connect(&app->home(), &Home::providersChanged, this, &ProviderList::allChanged);
    emit appChanged();
    emit allChanged();
}

QVariant ProviderList::all() const
{
    return m_app != nullptr ? m_app->answer("provider", {"list"}).value.toArray().toVariantList() : QVariantList();
}

void ProviderList::ask(const QString& action, const QString& name, const QVariant& options)
{
    m_waiting = true;
    emit waitingChanged();
    const auto conclude = [self = QPointer(this), action, request = ++m_requests](const Reply& reply) {
        if (!self || self->m_requests != request)
            return;
        self->m_waiting = false;
        emit self->waitingChanged();
        reply.code == Reply::Success ? emit self->answered(action, reply.value.toVariant())
                                     : emit self->refused(reply.error);
    };
    m_app->start({"provider", {action, name}, QJsonObject::fromVariantMap(options.toMap())}, conclude);
}

} // namespace petyard
