#pragma once

#include "home/Commands.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

namespace petyard::testing {

class FakeClock final : public Clock {
public:
    QDateTime now() const override { return wall; }
    Millis elapsed() const override { return running; }
    QByteArray zone() const override { return timeZone; }

    void advanceTo(Millis time)
    {
        wall = wall.addMSecs(time - running);
        running = time;
    }

    QDateTime wall{QDate(2026, 4, 25), QTime(12, 0)};
    Millis running = 0;
    QByteArray timeZone = "Europe/Berlin";
};

/// A home folder that lasts for one test, and that this process and its children take for the user's.
class Scratch {
public:
    Scratch();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    const Folders& folders() const { return m_folders; }

private:
    QTemporaryDir m_folder;
    Folders m_folders;
};

/// A Home in a scratch folder, on a fake clock.
class Household {
public:
    Household() { reopen(); }

    /// As after a restart.
    void reopen();
    Reply run(const QString& verb, const QStringList& arguments = {}, const QJsonObject& options = {}) const;
    /// The id of the imported pet, or of the new friend. A refusal fails the test.
    QString import(const QString& path) const;
    QString invite(const QString& pet) const;

    Scratch scratch;
    FakeClock clock;
    std::unique_ptr<Home> home;
    RunningApp* runningApp = nullptr; ///< What `run` takes for the running app.
};

void writeBytes(const QString& path, const QByteArray& bytes);
QByteArray readBytes(const QString& path);
/// In place of whatever `to` holds.
void copyFolder(const QString& from, const QString& to);
/// Every file below a folder, relative to it and sorted.
QStringList filesBelow(const QString& folder);

} // namespace petyard::testing
