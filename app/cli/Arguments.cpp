#include "cli/Arguments.h"

#include "core/Text.h"
#include "home/Commands.h"
#include "home/Tables.h"
#include "web/Addresses.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace petyard {
namespace {

/// Every command's options by name, since an option may come before its verb.
QMap<QString, Parameter> allOptions()
{
    QMap<QString, Parameter> options;
    for (const Command& command : commands()) {
        for (const Parameter& option : command.options())
            options[option.name] = option;
    }
    return options;
}

void declareOptions(QCommandLineParser& parser, const QMap<QString, Parameter>& options)
{
    parser.addOptions({QCommandLineOption("json"), QCommandLineOption({"h", "help"}, QString()),
                       QCommandLineOption({"v", "version"}, QString())});
    for (const Parameter& option : options)
        parser.addOption({option.name, QString(), option.valueName});
}

/// No argument of a program can hold it.
constexpr QChar textMark = u'\0';

/// The parser takes whatever starts with a dash for an option. A mark in front hides from it what cannot be one,
/// even mistyped: "-_-", "-5", "-o-", "-ish, I think".
QStringList withTextMarked(QStringList arguments)
{
    static const QRegularExpression optionLike(R"(^(--\z|--+[A-Za-z]|-[A-Za-z][^\s=]*(?<!-)(=|\z)))");
    for (QString& argument : arguments) {
        if (argument.startsWith('-') && !argument.contains(optionLike))
            argument.prepend(textMark);
    }
    return arguments;
}

QString unmarked(QString argument)
{
    return argument.remove(textMark);
}

QStringList wordsIn(const QCommandLineParser& parser)
{
    QStringList words = parser.positionalArguments();
    std::ranges::transform(words, words.begin(), unmarked);
    return words;
}

QString faultOf(const QCommandLineParser& parser)
{
    const QString fault = singleLine(parser.errorText());
    return Text::tr("%1 \"petyard --help\" lists the commands.")
        .arg(parser.unknownOptionNames().isEmpty() ? fault
                                                   : Text::tr("%1 If it is text, put \"--\" before it.").arg(fault));
}

} // namespace

QStringList wordsOf(const QStringList& arguments)
{
    QCommandLineParser parser;
    declareOptions(parser, allOptions());
    parser.parse(withTextMarked(arguments));
    return wordsIn(parser);
}

Result<Invocation> parseArguments(const QStringList& arguments)
{
    const QMap<QString, Parameter> options = allOptions();
    QCommandLineParser parser;
    declareOptions(parser, options);
    if (!parser.parse(withTextMarked(arguments)))
        return Error{faultOf(parser)};

    const QStringList words = wordsIn(parser);
    Invocation invocation{.request = {words.value(0, "open"), words.mid(1), {}},
                          .json = parser.isSet("json"),
                          .help = parser.isSet("help") || words.value(0) == "help",
                          .version = parser.isSet("version")};
    if (invocation.help || invocation.version)
        return invocation;

    Request& request = invocation.request;
    for (const Parameter& option : options) {
        if (parser.isSet(option.name))
            request.options[option.name] =
                option.valueName.isEmpty() ? QJsonValue(true) : unmarked(parser.value(option.name));
    }
    if (const Status usage = checkUsage(request); !usage)
        return usage.error();
    // The running app has a working folder of its own.
    const Command& command = *findCommand(request.verb);
    for (qsizetype index = 0; index < request.arguments.size(); ++index) {
        QString& argument = request.arguments[index];
        const Parameter::Kind kind = command.parameterAt(index)->kind;
        // A pet is a path only if it is written as one, since a folder may have a shelved pet's name.
        const bool looksLikePath = argument.contains('/') || argument == "." || argument.endsWith(".zip");
        if (argument.startsWith("file://") && kind == Parameter::Kind::Path)
            argument = QUrl(argument).toLocalFile();
        if ((kind == Parameter::Kind::Path && !isLink(argument)) ||
            (kind == Parameter::Kind::Pet && looksLikePath && QFileInfo::exists(argument)))
            argument = QFileInfo(argument).absoluteFilePath();
    }
    return invocation;
}

QString helpText()
{
    QString text = Text::tr("Petyard: little friends for your yard and your desktop.\n\n"
                            "Usage: petyard [COMMAND] [--json]\n\n"
                            "With no command, opens the app or raises the running one.\n\n");
    for (const Command& command : commands())
        text += helpRow(command.verb + ' ' + command.synopsis(), command.summary);
    text += '\n';
    text += helpRow("--json", Text::tr("Print the result as one JSON value"));
    text += helpRow("--data FOLDER", Text::tr("As the first argument: use that data folder"));
    text += helpRow("-h, --help", Text::tr("Show this help"));
    text += helpRow("-v, --version", Text::tr("Show the version"));
    return text +
           Text::tr("\nPET and FRIEND are an id or an unambiguous name. PETYARD_DATA overrides the data folder.\n"
                    "Exit codes: 0 success, 1 refused, 2 wrong usage.\n");
}

} // namespace petyard
