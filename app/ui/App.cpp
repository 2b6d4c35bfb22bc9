#include "ui/App.h"

#include "core/SmallTalk.h"
#include "core/Text.h"
#include "home/PlayPetsMove.h"
#include "home/Reports.h"

#include <QDir>
#include <QStandardPaths>

namespace petyard {

App::App(Home& home, Stage& stage, Screen& screen)
    : m_home(home), m_stage(stage), m_screen(screen), m_friends(home), m_cast(stage),
      m_thumbnails(home.folders().thumbnails(), m_thumbnailer)
{
    connect(&home, &Home::settingsChanged, this, &App::settingsChanged);
    connect(&home, &Home::looksChanged, this, &App::settingsChanged);
}

QVariant App::settings() const
{
    return reportSettings(m_home).toVariantMap();
}

QUrl App::downloads()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
    return QUrl::fromLocalFile(QFileInfo(folder).isDir() ? folder : QDir::homePath());
}

void App::setDesktopLimits(const QStringList& limits, bool hasDesktop)
{
    m_hasDesktop = hasDesktop;
    m_desktopLimits = limits.join('\n');
    emit desktopChanged();
}

bool App::offersPlayPets() const
{
    return m_home.settings().offerPlayPets() && QFileInfo::exists(playpets::usualFolder() + "/state.json") &&
           !hasMovedFromPlayPets(m_home);
}

bool App::run(const QString& verb, const QStringList& arguments)
{
    const auto answer = std::make_shared<Reply>();
    start({verb, arguments, {}}, [answer](const Reply& reply) { *answer = reply; });
    if (answer->code != Reply::Success)
        emit problem(tr("That did not work"), answer->error);
    else if (verb == "invite")
        emit invited(answer->value["id"].toString());
    return answer->code == Reply::Success;
}

void App::callBack(const QString& friendId)
{
    if (run("set", {friendId, "place=yard"}) && !m_stage.hasAnyone(Place::Desktop))
        run("open");
}

void App::chat(const QString& friendId)
{
    const Friend* pal = m_home.findFriend(friendId);
    if (pal == nullptr)
        return;
    QStringList lines = smallTalk(m_home.clock().now().time(), m_home.season(), pal->callMe);
    lines.removeAll(m_lastLine);
    m_lastLine = lines[QRandomGenerator::global()->bounded(lines.size())];
    m_stage.say(friendId, m_lastLine);
    m_stage.perform(friendId, State::Waving);
}

void App::edit(const QString& friendId)
{
    if (run("open", {"yard"}))
        emit editRequested(friendId);
}

void App::importUrls(const QList<QUrl>& urls)
{
    QStringList paths;
    for (const QUrl& url : urls) {
        if (!url.isLocalFile()) {
            emit problem(tr("That is a link, not a file"), tr("Download the pet first, then import its folder."));
            return;
        }
        paths.append(url.toLocalFile());
    }
    if (paths.isEmpty())
        return;
    ++m_importsRunning;
    emit importingChanged();
    start({"import", paths, {}}, [self = QPointer(this)](const Reply& reply) {
        if (!self)
            return;
        --self->m_importsRunning;
        emit self->importingChanged();
        self->announceImport(reply.value.toArray());
    });
}

void App::announceImport(const QJsonArray& results)
{
    QStringList arrived;
    QStringList details;
    QString lastId;
    for (const QJsonValue result : results) {
        const QFileInfo path(result["path"].toString());
        const QString source = singleLine(path.isFile() ? QFileInfo(path.path()).fileName() : path.fileName());
        const QJsonArray findings = result["findings"].toArray();
        for (const QJsonValue finding : findings) {
            const QString message = finding["message"].toString();
            details.append(results.size() > 1 ? result["name"].toString(source) + " — " + message : message);
        }
        if (result["ok"].toBool()) {
            arrived.append(result["name"].toString());
            lastId = result["id"].toString();
        }
    }
    if (!arrived.isEmpty())
        emit imported(lastId);

    const QString text = details.join('\n');
    if (arrived.size() == results.size()) {
        emit news(arrived.size() == 1 ? tr("%1 is on the shelf").arg(arrived.first())
                                      : tr("%1 pets are on the shelf").arg(arrived.size()),
                  text);
    } else if (results.size() == 1) {
        emit problem(tr("That pet could not be imported"), text);
    } else {
        emit problem(tr("%1 of %2 pets were imported").arg(arrived.size()).arg(results.size()), text);
    }
}

} // namespace petyard
