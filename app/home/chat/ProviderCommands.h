#pragma once

#include "home/Commands.h"
#include "home/chat/Providers.h"

namespace petyard {

struct ProviderChange {
    Provider provider;
    QString warning; ///< What failed after the commit.
};

struct ProviderTrial {
    QStringList models;
    QString reply;
};

struct ListProviders {
    Result<QList<Provider>> run(const Context& context) const;
};

struct AddProvider {
    QString name;
    ProviderForm form;
    bool replaces = false;

    void run(const Context& context, const Then<ProviderChange>& then) const;
};

struct RemoveProvider {
    QString name;

    void run(const Context& context, const Then<ProviderChange>& then) const;
};

/// The form stands in for what is saved, so that a provider can be tried before it is added or changed.
struct TryProvider {
    QString name; ///< Empty for one that is not saved.
    ProviderForm form;
    bool listsModels = false; ///< Otherwise its model is asked to say hello.

    void run(const Context& context, const Then<ProviderTrial>& then) const;
};

QList<Command> providerCommands();

} // namespace petyard
