#include "cli/Process.h"

#include <QFile>

#include <cerrno>
#include <unistd.h>

namespace petyard {

QString replaceProcess(const QString& program, const QStringList& arguments)
{
    QByteArrayList words;
    for (const QString& word : QStringList{program} + arguments)
        words.append(QFile::encodeName(word));
    std::vector<char*> argv;
    for (QByteArray& word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);
    ::execv(argv.front(), argv.data());
    return qt_error_string(errno);
}

bool inputIsTerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

} // namespace petyard
