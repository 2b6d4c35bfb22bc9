#include "home/screen/HelperCommand.h"

#include "core/Tools.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"

#include <QDir>
#include <QRegularExpression>

namespace petyard {
namespace {

constexpr int toolAnswerMs = 3000;
constexpr int firstGnomeWithModules = 45;

/// Nothing if it is missing, or fails.
std::optional<QString> askTool(const QString& program, const QStringList& arguments)
{
    return outputOf(program, arguments, toolAnswerMs);
}

/// By their paths in the helper's folder.
using HelperFiles = QMap<QString, QByteArray>;

Result<HelperFiles> readHelperFiles(const QString& folder, const QStringList& names)
{
    HelperFiles files;
    for (const QString& name : names) {
        const Checked<QByteArray> bytes = readFile(folder + '/' + name, mebibyte);
        if (!bytes)
            return brokenInstallation(folder + '/' + name);
        files[name] = *bytes;
    }
    return files;
}

Result<HelperFiles> gnomeFiles(const QString& folder)
{
    const int version =
        QRegularExpression(R"(\d+)").match(askTool("gnome-shell", {"--version"}).value_or("")).captured().toInt();
    if (version < 43)
        return Error{Text::tr("The helper needs GNOME Shell 43 or later.")};
    const QString head = version < firstGnomeWithModules ? "head-43.js" : "head-45.js";
    Result<HelperFiles> parts = readHelperFiles(folder, {head, "helper.js", "metadata.json"});
    if (!parts)
        return parts;
    // GNOME runs only what names its version. Installing again after an upgrade mends that.
    QByteArrayList versions;
    for (int each = version; each <= (version < firstGnomeWithModules ? firstGnomeWithModules - 1 : version + 2);
         ++each)
        versions.append('"' + QByteArray::number(each) + '"');
    return HelperFiles{
        {"extension.js", (*parts)[head] + '\n' + (*parts)["helper.js"]},
        {"metadata.json", (*parts)["metadata.json"].replace("VERSIONS", '[' + versions.join(", ") + ']')}};
}

/// Through its list of extensions, which also takes one that the running Shell has not seen yet.
bool enableInGnome(bool on)
{
    const std::optional<QString> present = askTool("gsettings", {"get", "org.gnome.shell", "enabled-extensions"});
    if (!present)
        return false;
    QStringList ids;
    for (const QRegularExpressionMatch& id : QRegularExpression("'[^']*'").globalMatch(*present))
        ids.append(id.captured());
    const QString ours = QString("'%1'").arg(gnomeExtensionId);
    if (ids.contains(ours) == on)
        return true;
    on ? ids.append(ours) : void(ids.removeAll(ours));
    return askTool("gsettings", {"set", "org.gnome.shell", "enabled-extensions", '[' + ids.join(", ") + ']'})
        .has_value();
}

/// Gives whether anything was written.
Result<bool> installHelper(HelperKind kind)
{
    const QString sources = Folders::standard().helpers();
    const Result<HelperFiles> files =
        kind == HelperKind::Gnome ? gnomeFiles(sources + "/gnome")
                                  : readHelperFiles(sources + "/kwin", {"metadata.json", "contents/code/main.js"});
    if (!files)
        return files.error();
    bool isChanged = false;
    for (const auto& [name, bytes] : files->asKeyValueRange()) {
        const QString path = helperFolder(kind) + '/' + name;
        if (const Checked<QByteArray> present = readFile(path, mebibyte); present && *present == bytes)
            continue;
        if (const Checked<Done> written = writeFile(path, bytes); !written)
            return Error{written.error().text()};
        isChanged = true;
    }
    return isChanged;
}

Result<bool> removeHelper(HelperKind kind)
{
    QDir folder(helperFolder(kind));
    const bool wasThere = folder.exists();
    if (wasThere && !folder.removeRecursively())
        return Error{Text::tr("Cannot remove %1.").arg(folder.path())};
    return wasThere;
}

QJsonObject reportHelper(const EditDesktopHelper::Answer& answer)
{
    return {{"desktop", nameOf(answer.kind)},
            {"path", helperFolder(answer.kind)},
            {"changed", answer.isChanged},
            {"note", answer.note}};
}

} // namespace

std::optional<HelperKind> desktopHelperKind()
{
    // By a tool, since linking D-Bus would slow down every hook.
    return helperKindHere([](const QString& name) {
        return qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") &&
               askTool("gdbus", {"call", "--session", "--dest", "org.freedesktop.DBus", "--object-path",
                                 "/org/freedesktop/DBus", "--method", "org.freedesktop.DBus.NameHasOwner", name})
                   .value_or("")
                   .contains("true");
    });
}

Result<EditDesktopHelper::Answer> EditDesktopHelper::run(const Context& context) const
{
    const std::optional<HelperKind> kind = desktopHelperKind();
    if (!kind)
        return Error{Text::tr("There is a helper for GNOME and for KDE. This desktop is neither, and needs none.")};
    const bool isSwitched = kind == HelperKind::Kde || installs || enableInGnome(false);
    const Result<bool> isChanged = installs ? installHelper(*kind) : removeHelper(*kind);
    if (!isChanged)
        return isChanged.error();
    if (context.app != nullptr)
        context.app->noteHelperChanged();
    if (!installs)
        return Answer{*kind, *isChanged,
                      isSwitched ? Text::tr("The helper is removed.")
                                 : Text::tr("The helper is gone after you next log in.")};
    if (kind == HelperKind::Kde)
        return Answer{*kind, *isChanged,
                      Text::tr("The helper is installed, and runs whenever a friend is on the desktop.")};
    return Answer{
        *kind, *isChanged,
        enableInGnome(true)
            ? Text::tr("The helper is installed. GNOME starts it when you next log in.")
            : Text::tr("The helper is installed. Log in again, and switch Petyard on in GNOME's Extensions.")};
}

Command helperCommand()
{
    return {
        .verb = "desktop-helper",
        .parameters = {takes::oneOf({"install", "remove"})},
        .summary = Text::tr("Let friends see windows and the pointer on GNOME or KDE, or undo that"),
        .needs = Command::Needs::HomeIfItOpens,
        .run =
            [](const Call& call) { call.answer(EditDesktopHelper{sameWords(call.word(0), "install")}, reportHelper); },
        .prose = [](const QJsonValue& answer) { return wordOf(answer["note"]) + '\n'; }};
}

} // namespace petyard
