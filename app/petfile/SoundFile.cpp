#include "petfile/SoundFile.h"

#include "core/Text.h"

#include <QFileInfo>
#include <QtEndian>

namespace petyard {
namespace {

constexpr qint64 soundLimit = 2 * mebibyte;
constexpr qint64 maxSoundSeconds = 10;
/// Editors put their notes before the samples.
constexpr qint64 soundHeaderBytes = 64 * kibibyte;

/// From the body of a `fmt ` chunk. It is 0 unless the samples are plain integers or floats.
qint64 bytesPerSecond(const QByteArray& format)
{
    constexpr int integers = 1;
    constexpr int floats = 3;
    constexpr int extensible = 0xfffe;
    const auto word = [&format](qsizetype at) -> qint64 {
        return at + 2 <= format.size() ? qFromLittleEndian<quint16>(format.constData() + at) : 0;
    };
    const qint64 coding = word(0) == extensible ? word(24) : word(0);
    const qint64 rate = word(4) + (word(6) << 16);
    return coding == integers || coding == floats ? rate * word(2) * (word(14) / 8) : 0;
}

} // namespace

Checked<Done> probeSound(const QString& path)
{
    const Checked<QByteArray> header = readFile(path, soundLimit, soundHeaderBytes);
    if (!header)
        return header.error();
    const QFileInfo file(path);
    const bool isWave = header->startsWith("RIFF") && header->mid(8, 4) == "WAVE";
    qint64 perSecond = 0;
    for (qsizetype body = 20; isWave && body <= header->size();) {
        const QByteArray kind = header->mid(body - 8, 4);
        const qint64 size = qFromLittleEndian<quint32>(header->constData() + body - 4);
        if (kind == "fmt ")
            perSecond = bytesPerSecond(header->mid(body, size));
        if (kind == "data" && perSecond > 0) {
            if (std::min(size, file.size() - body) <= maxSoundSeconds * perSecond)
                return Done{};
            return Finding{FindingCode::SoundTooLong, file.fileName(),
                           Text::tr("the sound is over the limit of %1 seconds.").arg(maxSoundSeconds)};
        }
        body += size + size % 2 + 8;
    }
    return Finding{FindingCode::SoundFormat, file.fileName(), Text::tr("this is not an uncompressed WAV file.")};
}

} // namespace petyard
