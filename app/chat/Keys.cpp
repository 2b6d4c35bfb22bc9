#include "chat/Keys.h"

#include "chat/Address.h"
#include "core/Text.h"

#include <QRegularExpression>
#include <qt6keychain/keychain.h>

namespace petyard::keys {
namespace {

constexpr auto service = "Petyard";

Status outcomeOf(const QKeychain::Job& job)
{
    if (job.error() == QKeychain::NoError)
        return Done{};
    if (job.error() == QKeychain::EntryNotFound)
        return Error{Text::tr("The keychain has no key for this provider. Please enter it again.")};
    return Error{Text::tr("The system's keychain cannot be used (%1). Unlock it, or keep the key in an environment "
                          "variable.")
                     .arg(singleLine(job.errorString()))};
}

/// The job deletes itself.
void startJob(QKeychain::Job* job, const Provider& provider, QObject* asker, std::function<void(const Status&)> done)
{
    job->setKey(originOf(provider.url) + ' ' + provider.keyEntry);
    QObject::connect(job, &QKeychain::Job::finished, asker, [job, done = std::move(done)] { done(outcomeOf(*job)); });
    job->start();
}

} // namespace

Result<QString> tidy(const QString& typed)
{
    static const QRegularExpression shape(R"(^(?:Bearer\s+)?([!-~]{1,4096})$)");
    const QRegularExpressionMatch match = shape.match(typed.trimmed());
    if (!match.hasMatch())
        return Error{Text::tr("A key is one word of plain letters, digits and signs. This one is not.")};
    return match.captured(1);
}

void read(const Provider& provider, QObject* asker, std::function<void(const Result<QString>&)> done)
{
    if (!provider.keyVariable.isEmpty()) {
        const QString key = qEnvironmentVariable(qPrintable(provider.keyVariable));
        if (key.isEmpty())
            return done(
                Error{Text::tr("%1 was not set when Petyard started, so there is no key.").arg(provider.keyVariable)});
        return done(tidy(key));
    }
    if (provider.keyEntry.isEmpty())
        return done(QString());
    auto* job = new QKeychain::ReadPasswordJob(service);
    startJob(job, provider, asker, [job, done = std::move(done)](const Status& status) {
        done(status ? tidy(job->textData()) : status.error());
    });
}

void store(const Provider& provider, const QString& key, QObject* asker, std::function<void(const Status&)> done)
{
    auto* job = new QKeychain::WritePasswordJob(service);
    job->setTextData(key);
    startJob(job, provider, asker, std::move(done));
}

void erase(const Provider& provider, QObject* asker, std::function<void(const Status&)> done)
{
    if (provider.keyEntry.isEmpty())
        return done(Done{});
    startJob(new QKeychain::DeletePasswordJob(service), provider, asker, std::move(done));
}

} // namespace petyard::keys
