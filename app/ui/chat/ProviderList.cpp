#include "ui/chat/ProviderList.h"

namespace petyard {

void ProviderList::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    connect(&app->home(), &Home::providersChanged, this, &ProviderList::refresh);
    refresh();
    emit appChanged();
}

void ProviderList::refresh()
{
    QList<QVariantMap> rows;
    for (const Provider& provider : m_app->chats().providers())
        rows.append({{"name", provider.name},
                     {"modelName", provider.modelTitle()},
                     {"url", provider.isCommand() ? tr("the %1 command").arg(nameOf(provider.type))
                                                  : provider.url.toString()}});
    setRows(rows);
}

} // namespace petyard
