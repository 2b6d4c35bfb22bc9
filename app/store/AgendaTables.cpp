#include "store/AgendaTables.h"

namespace petyard {

Result<Agenda> loadAgenda(Database& database)
{
    const auto reminders = database.query("SELECT * FROM reminders ORDER BY due, id");
    const auto focus = database.query("SELECT * FROM focus");
    if (!reminders || !focus)
        return reminders ? focus.error() : reminders.error();
    Agenda agenda;
    for (const Database::Row& row : *reminders) {
        agenda.reminders.append(
            {row["id"].toLongLong(), row["text"].toString(), row["due"].toLongLong(), row["every"].toLongLong()});
    }
    for (const Database::Row& row : *focus)
        agenda.focus = {row["focus_ends"].toLongLong(), row["break_ends"].toLongLong()};
    return agenda;
}

Status saveAgenda(Database& database, const Agenda& agenda)
{
    QList<Database::Statement> statements{{"DELETE FROM reminders", {}}, {"DELETE FROM focus", {}}};
    for (const Reminder& reminder : agenda.reminders) {
        statements.append({"INSERT INTO reminders (id, text, due, every) VALUES (?, ?, ?, ?)",
                           {reminder.id, reminder.text, reminder.due, reminder.every}});
    }
    if (agenda.focus != FocusTimer()) {
        statements.append({"INSERT INTO focus (focus_ends, break_ends) VALUES (?, ?)",
                           {agenda.focus.focusEnds, agenda.focus.breakEnds}});
    }
    return database.runAll(statements);
}

} // namespace petyard
