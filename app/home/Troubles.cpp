#include "home/Troubles.h"

#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"

#include <QFileInfo>
#include <QTextStream>

namespace petyard {
namespace {

constexpr qsizetype linesLogged = 200;
/// On a full disk every pat fails alike.
constexpr Millis repeatAfterMs = Millis{10} * 60'000;

} // namespace

void Troubles::note(const QString& message)
{
    const Entry entry{m_clock.now(), singleLine(message)};
    QList<Entry> entries = logged();
    const auto isRepeated = [&entry](const Entry& earlier) {
        return earlier.message == entry.message && std::abs(earlier.at.msecsTo(entry.at)) < repeatAfterMs;
    };
    if (std::ranges::none_of(entries, isRepeated)) {
        entries.append(entry);
        m_unwritten.append(entry);
    }
    QString text;
    for (const Entry& line : entries.last(std::min(entries.size(), linesLogged)))
        text += line.at.toString(Qt::ISODate) + ' ' + line.message + '\n';
    if (!m_unwritten.isEmpty() && QFileInfo::exists(QFileInfo(m_log).path()) && writeFile(m_log, text.toUtf8()))
        m_unwritten.clear();
}

void Troubles::report(const QString& title, const QString& message)
{
    note(message);
    announce(title, message);
}

void Troubles::announce(const QString& title, const QString& message)
{
    const Millis now = m_clock.elapsed();
    if (now - m_announcedAt.value(message, now - repeatAfterMs) < repeatAfterMs)
        return;
    m_announcedAt[message] = now;
    QTextStream(stderr) << message << '\n';
    QMetaObject::invokeMethod(
        this, [this, title, message] { emit announced(title, message); }, Qt::QueuedConnection);
}

QList<Troubles::Entry> Troubles::logged() const
{
    QList<Entry> entries;
    const Checked<QByteArray> text = readFile(m_log, mebibyte);
    for (const QString& line : QString::fromUtf8(text ? *text : QByteArray()).split('\n', Qt::SkipEmptyParts))
        entries.append({QDateTime::fromString(line.section(' ', 0, 0), Qt::ISODate), line.section(' ', 1)});
    return entries + m_unwritten;
}

} // namespace petyard
