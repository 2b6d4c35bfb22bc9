#pragma once

#include <QList>
#include <QString>

namespace petyard::playpets {

/// A chat provider as a save has it, unchecked. Its key was never there.
struct SavedProvider {
    QString name;
    QString type;
    QString endpoint;
    QString model;
    QStringList friendIds;

    /// Whether it is the `claude` or `codex` command.
    bool isCommand() const;
    /// False for a command, and for a type that Petyard does not know.
    bool isServer() const;
};

QList<SavedProvider> savedProviders(const QByteArray& stateText);

} // namespace petyard::playpets
