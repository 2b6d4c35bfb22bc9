#include "core/DesktopHelper.h"
#include "senses/informants/BusInformant.h"

#include <QDir>
#include <QTemporaryFile>
#include <QTimer>

namespace petyard {
namespace {

// Not the package's name: KWin unloads a script of that name unless its own settings enable it.
constexpr auto watcherName = "petyard-watcher";

/// Through `assets/helpers/kwin`. A script cannot be called, so it is loaded while it is wanted, and once more to raise
/// a window. It then costs nothing while Petyard does not run.
class KWinInformant final : public BusInformant {
public:
    KWinInformant() : BusInformant("org.kde.KWin") {}
    ~KWinInformant() override
    {
        if (m_isRunning)
            unload(watcherName);
    }
    Q_DISABLE_COPY_MOVE(KWinInformant)

    bool isAvailable() const override { return BusInformant::isAvailable() && m_isInstalled; }

    void reconsider() override
    {
        m_isInstalled = QFile::exists(script());
        BusInformant::reconsider();
    }

    bool raise(const QList<qint64>& pids) override
    {
        QStringList numbers;
        for (const qint64 pid : pids)
            numbers.append(QString::number(pid));
        QFile source(script());
        // KWin reads it later, on another thread.
        m_errand = std::make_unique<QTemporaryFile>(QDir::temp().filePath("petyard-XXXXXX.js"));
        if (!source.open(QIODevice::ReadOnly) || !m_errand->open())
            return false;
        const QString setting = QString("var pidsToRaise = [%1];\n").arg(numbers.join(','));
        return m_errand->write(setting.toUtf8() + source.readAll()) > 0 && m_errand->flush() &&
               load(m_errand->fileName(), QString("petyard-raise-%1").arg(++m_errands));
    }

private:
    static QString script() { return helperFolder(HelperKind::Kde) + "/contents/code/main.js"; }

    void runHelper(bool on) override
    {
        m_isRunning = on;
        // One that a killed Petyard left behind.
        unload(watcherName);
        // KWin unloads at its next turn.
        QTimer::singleShot(100, this, [this] {
            if (m_isRunning)
                load(script(), watcherName);
        });
    }

    QDBusMessage scripting(const QString& method, const QVariantList& arguments = {}) const
    {
        return call("/Scripting", "org.kde.kwin.Scripting", method, arguments);
    }

    bool load(const QString& path, const QString& name)
    {
        const QDBusMessage loaded = scripting("loadScript", {path, name});
        scripting("start");
        if (name != watcherName)
            QTimer::singleShot(2000, this, [this, name] { unload(name); });
        return loaded.type() == QDBusMessage::ReplyMessage && loaded.arguments().value(0).toInt() >= 0;
    }

    void unload(const QString& name) const { scripting("unloadScript", {name}); }

    bool m_isInstalled = QFile::exists(script());
    bool m_isRunning = false;
    int m_errands = 0;
    std::unique_ptr<QTemporaryFile> m_errand;
};

} // namespace

std::unique_ptr<Informant> kwinInformant()
{
    return std::make_unique<KWinInformant>();
}

} // namespace petyard
