#pragma once

#include "home/Commands.h"

namespace petyard {

/// The table's rows for conversations, and for coding agents.
QList<Command> chatCommands();
QList<Command> agentCommands();

} // namespace petyard

// What the rows of the command table run. Usage has been checked by then.
namespace petyard::handlers {

void open(const Call& call);
void quit(const Call& call);
void preview(const Call& call);
void hide(const Call& call);
void show(const Call& call);
void recall(const Call& call);
void where(const Call& call);
void say(const Call& call);
void react(const Call& call);

void settings(const Call& call);

void backup(const Call& call);
void restore(const Call& call);

void provider(const Call& call);

void pets(const Call& call);
void check(const Call& call);
void importPets(const Call& call);
void removePet(const Call& call);

void exportPet(const Call& call);
void newPet(const Call& call);

void invite(const Call& call);
void friends(const Call& call);
void set(const Call& call);
void dismiss(const Call& call);
void welcomeBack(const Call& call);
void forget(const Call& call);
void migrate(const Call& call);

/// `key=value` arguments as a map. The last value of a key wins.
QMap<QString, QString> assignments(const QStringList& arguments);

} // namespace petyard::handlers
