#include "support/Scratch.h"

#include <QDirIterator>

namespace petyard::testing {

Scratch::Scratch()
{
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(m_folder.path()));
    for (const char* name :
         {"PETYARD_DATA", "PLAYPETS_DATA", "CODEX_HOME", "COPILOT_HOME", "GEMINI_CLI_HOME", "CLAUDE_PROJECT_DIR",
          "PETYARD_NO_HOOKS", "LANGUAGE", "CLAUDE_CONFIG_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME",
          "WAYLAND_DISPLAY", "SWAYSOCK", "HYPRLAND_INSTANCE_SIGNATURE", "XDG_CURRENT_DESKTOP", "PETYARD_OVERLAY"})
        qunsetenv(name);
    // No bus is there unless the test starts one, so the real keychain is out of reach.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + QFile::encodeName(path("bus")));
    // Nor is a sound server, so nothing reaches the real speakers.
    qputenv("SDL_AUDIODRIVER", "pulseaudio");
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(path("pulse-socket")));
    // Nor is a gallery.
    for (const char* name : {"PETYARD_CODEX_PETS_URL", "PETYARD_OPENPETS_URL"})
        qputenv(name, "none:");
    qputenv("LC_ALL", "C.UTF-8");
    m_folders = Folders::standard();
    if (!m_folder.isValid() || !m_folders.data.startsWith(m_folder.path()) || !m_folders.createData())
        qFatal("No scratch home could be made");
}

void Household::reopen()
{
    home.reset();
    Result<std::unique_ptr<Home>> opened = Home::open(scratch.folders(), clock);
    if (!opened)
        qFatal("%s", qPrintable(opened.error().message));
    home = std::move(*opened);
}

Reply Household::run(const QString& verb, const QStringList& arguments, const QJsonObject& options) const
{
    std::optional<Reply> answer;
    execute({home.get(), runningApp, {verb, arguments, options}, [&answer](const Reply& reply) { answer = reply; }});
    if (!answer && !QTest::qWaitFor([&answer] { return answer.has_value(); }, 60'000))
        qFatal("%s gave no answer", qPrintable(verb));
    answer->value = answer->parsedValue();
    return *answer;
}

QString Household::import(const QString& path) const
{
    const Reply reply = run("import", {path});
    QTest::qVerify(reply.code == Reply::Success, "import", qPrintable(reply.error), __FILE__, __LINE__);
    return reply.value[0]["id"].toString();
}

QString Household::invite(const QString& pet) const
{
    const Reply reply = run("invite", {pet});
    QTest::qVerify(reply.code == Reply::Success, "invite", qPrintable(reply.error), __FILE__, __LINE__);
    return reply.value["id"].toString();
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

QByteArray readBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

void copyFolder(const QString& from, const QString& to)
{
    QDir(to).removeRecursively();
    for (const QString& file : filesBelow(from))
        writeBytes(to + '/' + file, readBytes(from + '/' + file));
}

QStringList filesBelow(const QString& folder)
{
    QStringList files;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();)
        files.append(QDir(folder).relativeFilePath(entry.next()));
    files.sort();
    return files;
}

} // namespace petyard::testing
