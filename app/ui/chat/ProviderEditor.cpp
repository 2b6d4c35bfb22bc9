#include "ui/chat/ProviderEditor.h"

namespace petyard {

ProviderEditor::ProviderEditor()
{
    connect(this, &ProviderEditor::subjectChanged, this, [this] {
        m_saved = m_app != nullptr ? m_app->chats().provider(m_savedName) : Provider();
        emit loaded();
    });
}

template <typename Typed, typename Callback>
void ProviderEditor::await(const Typed& request, Callback then)
{
    m_waiting = true;
    emit waitingChanged();
    m_app->begin(request, this, [this, then, number = ++m_requests](const auto& answer) {
        if (m_requests != number)
            return;
        m_waiting = false;
        emit waitingChanged();
        answer ? then(*answer) : emit refused(answer.error().message);
    });
}

void ProviderEditor::fill(const QString& type, const QString& url, const QString& model, const QString& key,
                          const QString& variable)
{
    m_form = {.type = type, .url = url, .model = model, .keyVariable = variable, .key = key};
}

void ProviderEditor::listModels()
{
    await(TryProvider{m_savedName, m_form, true}, [this](const ProviderTrial& trial) { emit listed(trial.models); });
}

void ProviderEditor::test()
{
    await(TryProvider{m_savedName, m_form}, [this](const ProviderTrial& trial) { emit replied(trial.reply); });
}

void ProviderEditor::save(const QString& newName)
{
    const bool isNew = m_savedName.isEmpty();
    await(AddProvider{isNew ? newName : m_savedName, m_form, !isNew}, std::bind_front(&ProviderEditor::conclude, this));
}

void ProviderEditor::remove()
{
    await(RemoveProvider{m_savedName}, std::bind_front(&ProviderEditor::conclude, this));
}

QStringList ProviderEditor::narrowed(const QStringList& models, const QString& typed, int most)
{
    return models.size() <= most ? models : models.filter(typed).mid(0, most);
}

} // namespace petyard
