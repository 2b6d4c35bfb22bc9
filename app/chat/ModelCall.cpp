#include "chat/ModelCall.h"

#include "chat/CommandCall.h"
#include "chat/ServerCall.h"
#include "core/Text.h"

namespace petyard {
namespace {

constexpr int longestFault = 500;

} // namespace

ModelCall* ModelCall::to(const Provider& provider, const QString& key, QObject* parent)
{
    if (provider.isCommand())
        return new CommandCall(provider, parent);
    return new ServerCall(provider, key, parent);
}

ModelCall::ModelCall(Provider provider, QObject* parent) : QObject(parent), m_provider(std::move(provider))
{
    m_silence.setSingleShot(true);
    m_silence.setInterval(std::chrono::seconds(m_provider.timeoutSeconds));
    connect(&m_silence, &QTimer::timeout, this, [this] { finish(silenceFault()); });
}

void ModelCall::finishReply(const std::optional<Error>& fault)
{
    finish(!fault && text().isEmpty() ? Error{tr("The model's reply was empty.")} : fault);
}

void ModelCall::finish(std::optional<Error> fault)
{
    if (std::exchange(m_finished, true))
        return;
    if (fault)
        m_fault = {shortened(singleLine(withoutSecrets(fault->message)), longestFault)};
    m_silence.stop();
    hangUp();
    emit finished();
}

} // namespace petyard
