#include "ui/MemoriesModel.h"

#include "home/memory/MemoryCommands.h"
#include "home/memory/Recall.h"

namespace petyard {

MemoriesModel::MemoriesModel() : KeyedListModel({"memoryId", "label", "subject", "told"})
{
    connect(this, &MemoriesModel::subjectChanged, this, &MemoriesModel::refresh);
}

void MemoriesModel::setApp(App* app)
{
    if (std::exchange(m_app, app) == app || app == nullptr)
        return;
    for (const auto signal : {&Home::memoriesChanged, &Home::languageChanged})
        connect(&app->home(), signal, this, &MemoriesModel::refresh);
    refresh();
}

bool MemoriesModel::tell(const QString& kind, const QString& text)
{
    return m_app->attempt(Tell{m_friendId, fromName<MemoryKind>(kind).value_or(MemoryKind::Likes), text, {}});
}

bool MemoriesModel::correct(const QString& memoryId, const QString& text)
{
    return m_app->attempt(Tell{m_friendId, {}, text, memoryId.toLongLong()});
}

bool MemoriesModel::erase(const QString& memoryId)
{
    return m_app->attempt(EraseMemory{m_friendId, memoryId.toLongLong()});
}

bool MemoriesModel::eraseAll()
{
    return m_app->attempt(EraseMemory{m_friendId, {}});
}

void MemoriesModel::refresh()
{
    if (m_app == nullptr || m_app->home().findFriend(m_friendId) == nullptr)
        return setRows({});
    const Result<QList<Memory>> memories = m_app->ask(ListMemories{m_friendId});
    QList<QVariantMap> told;
    QList<QVariantMap> lived;
    for (const Memory& memory : memories ? *memories : QList<Memory>()) {
        (memory.isTold() ? told : lived)
            .append({{"memoryId", QString::number(memory.id)},
                     {"label", labelOf(memory.kind)},
                     {"subject", subjectOf(memory, m_app->home().catalog())},
                     {"told", memory.isTold()}});
    }
    setRows(told + lived);
}

} // namespace petyard
