#include "core/Folders.h"
#include "core/Language.h"
#include "core/Text.h"
#include "farm/trade/Invitation.h"
#include "market/Certificate.h"
#include "market/Hosting.h"
#include "market/Server.h"
#include "petfile/Writing.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QHostInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSocketNotifier>
#include <QTextStream>

namespace {

using namespace petyard;
using market::MarketBook;

class Program {
public:
    Program()
    {
        m_parser.addOptions({QCommandLineOption("json"), QCommandLineOption("until-eof")});
        for (const char* name : {"listen", "cert", "key", "address", "for"})
            m_parser.addOption({name, QString(), "VALUE"});
        m_parser.process(QCoreApplication::arguments());
    }

    int run()
    {
        const QStringList words = m_parser.positionalArguments();
        const QString action = words.value(0).toLower();
        const QString folder = words.value(1);
        if (const QString usage = usageIfMisused(action, words.size()); !usage.isEmpty())
            return refuse({"petyard market " + usage}) + 1;
        const Result<farm::Rules> rules = farm::Rules::load(installed().farmFigures());
        if (!rules)
            return refuse(rules.error());
        const bool founds = action == u"serve" || action == u"invite";
        const auto book =
            MarketBook::open(folder, *rules, founds ? MarketBook::IfMissing::Create : MarketBook::IfMissing::Refuse);
        if (!book)
            return refuse(book.error());
        if (action == u"serve")
            return serve(*rules, **book, folder);
        if (action == u"invite")
            return print(market::invite(**book, folder, m_parser.value("address"), m_parser.value("for")),
                         "invitation");
        if (action == u"members")
            return print(market::members(**book));
        return print(action == u"audit" ? market::audit(**book) : market::remove(**book, words.at(2)), "message");
    }

private:
    static Folders installed() { return {.share = QCoreApplication::applicationDirPath() + "/../../share/petyard"}; }

    QString usageIfMisused(const QString& action, qsizetype wordCount) const
    {
        const QMap<QString, QString> usages{{"serve", "serve FOLDER [--listen HOST:PORT] [--cert FILE --key FILE]"},
                                            {"invite", "invite FOLDER [--address HOST:PORT] [--for NAME]"},
                                            {"members", "members FOLDER"},
                                            {"remove", "remove FOLDER NAME"},
                                            {"audit", "audit FOLDER"}};
        const QString usage = usages.value(action, usages.keys().join('|'));
        const auto isTaken = [&usage](const QString& name) {
            return name == u"json" || name == u"until-eof" || usage.contains("--" + name);
        };
        const bool fits = usages.contains(action) && wordCount == (action == u"remove" ? 3 : 2) &&
                          std::ranges::all_of(m_parser.optionNames(), isTaken) &&
                          m_parser.isSet("cert") == m_parser.isSet("key");
        return fits ? QString() : usage;
    }

    int serve(const farm::Rules& rules, MarketBook& book, const QString& folder) const
    {
        const QString given = m_parser.isSet("listen") ? m_parser.value("listen") : market::usualAddress();
        const auto cannotListen = [&](const QString& cause) {
            return refuse({Text::tr("Cannot listen on %1: %2.").arg(singleLine(given), cause)});
        };
        QUrl url = farm::urlOfAddress(given);
        if (!url.isValid())
            return cannotListen("HOST:PORT");
        const QHostAddress literal(url.host());
        const QHostInfo named = literal.isNull() ? QHostInfo::fromName(url.host()) : QHostInfo();
        if (literal.isNull() && named.addresses().isEmpty())
            return cannotListen(named.errorString());
        const Result<QSslConfiguration> tls =
            m_parser.isSet("cert") ? market::readCertificate(m_parser.value("cert"), m_parser.value("key"))
                                   : market::ownCertificate(folder);
        if (!tls)
            return refuse(tls.error());
        market::Server server(rules, book);
        const Result<quint16> port = server.listen(named.addresses().value(0, literal), url.port(), *tls);
        if (!port)
            return cannotListen(port.error().message);
        url.setPort(*port);
        const QString fingerprint = market::fingerprintOf(*tls);
        const Status noted = book.transact([&](farm::Exchange&) {
            book.query("UPDATE market SET address = ?, fingerprint = ?", {url.authority(), fingerprint});
        });
        if (!noted)
            return refuse(noted.error());
        print(QJsonObject{{"address", url.authority()},
                          {"fingerprint", fingerprint},
                          {"message", Text::tr("The market is open at %1.").arg(url.authority())}},
              "message");
        // The window's market ends with the app, even if that is killed.
        QSocketNotifier input(fileno(stdin), QSocketNotifier::Read);
        input.setEnabled(m_parser.isSet("until-eof"));
        QObject::connect(&input, &QSocketNotifier::activated, &QCoreApplication::quit);
        return QCoreApplication::exec();
    }

    int refuse(const Error& error) const
    {
        if (m_parser.isSet("json"))
            write(QJsonDocument(QJsonObject{{"ok", false}, {"error", error.message}}), {});
        QTextStream(stderr) << error.message << '\n';
        return 1;
    }

    int print(const Result<QJsonObject>& answer, const QString& proseKey) const
    {
        return answer ? std::max(write(QJsonDocument(*answer), (*answer)[proseKey].toString() + '\n'),
                                 (*answer)["balanced"].toBool(true) ? 0 : 1)
                      : refuse(answer.error());
    }

    int print(const Result<QJsonArray>& members) const
    {
        if (!members)
            return refuse(members.error());
        QString prose = members->isEmpty() ? Text::tr("There are none yet.\n") : QString();
        for (const QJsonValue member : *members)
            prose += member["id"].toString().leftJustified(6) + member["name"].toString() + '\n';
        return write(QJsonDocument(*members), prose);
    }

    int write(const QJsonDocument& json, const QString& prose) const
    {
        QTextStream out(stdout);
        out << (m_parser.isSet("json") ? QString::fromUtf8(json.toJson(QJsonDocument::Compact)) + '\n' : prose)
            << Qt::flush;
        return out.status() == QTextStream::Ok ? 0 : 1;
    }

    QCommandLineParser m_parser;
};

} // namespace

// What `petyard market` becomes. Every answer is committed before it is sent, so any signal may end it.
int main(int argc, char** argv) // NOLINT(bugprone-exception-escape)
{
    const QCoreApplication application(argc, argv);
    surviveFileSizeLimit();
    installTranslators();
    return Program().run();
}
