#include "convert/Aseprite.h"

#include "convert/ActionNames.h"
#include "convert/PictureReader.h"
#include "core/Text.h"
#include "petfile/ClipEntry.h"
#include "petfile/Files.h"
#include "petfile/Search.h"

#include <QDir>
#include <QRegularExpression>

namespace petyard::convert {
namespace {

constexpr qint64 exportLimit = 2 * mebibyte;
constexpr int farthestPixel = 16'384;

QRect rectangleOf(const Json& json)
{
    const auto number = [&json](const char* key) {
        return wholeNumber(member(json, key), 0, farthestPixel).value_or(0);
    };
    return {number("x"), number("y"), number("w"), number("h")};
}

Checked<Json> exportAt(const QString& path)
{
    const Checked<QByteArray> bytes = readFile(path, exportLimit);
    return bytes ? parseJsonObject(*bytes, QFileInfo(path).fileName()) : bytes.error();
}

/// The one that it names, which may have had a path on the artist's computer, or else its namesake.
Checked<QString> sheetOfExport(const QString& path, const Json& json)
{
    const QFileInfo file(path);
    const QString named = stringMember(member(json, "meta"), "image").replace('\\', '/').section('/', -1);
    for (const QString& name : {named, file.completeBaseName() + ".png", file.completeBaseName() + ".webp"}) {
        if (Checked<QString> sheet = findInside(file.path(), name); sheet)
            return sheet;
    }
    return findInside(file.path(), named.isEmpty() ? file.completeBaseName() + ".png" : named);
}

/// As the file lists them. A hash goes by the numbers in its keys, since a program that saves it again may sort those
/// as text.
QList<Json> inFrameOrder(const Json& frames)
{
    static const QRegularExpression numbered(R"(\A(.*?)(\d{1,6})(\.\w+)?\z)");
    QMap<int, Json> byNumber;
    QSet<QString> stems;
    for (const auto& [key, frame] : frames.items()) {
        const QRegularExpressionMatch match = numbered.match(QString::fromStdString(key));
        stems.insert(match.captured(1));
        byNumber[match.captured(2).toInt()] = frame;
    }
    return stems.size() == 1 && byNumber.size() == std::ssize(frames) ? byNumber.values()
                                                                      : QList<Json>(frames.begin(), frames.end());
}

/// One that lies outside the sheet is blank.
Checked<QList<Cel>> framesOfExport(const Json& frames, const QImage& sheet, const QString& file, Draft& draft)
{
    if (frames.size() > maxClipFrames)
        return Finding{FindingCode::FileTooBig, file, Text::tr("it has more than %1 frames.").arg(maxClipFrames)};
    PictureReader reader;
    QList<Cel> cels;
    QStringList outside;
    for (const Json& frame : inFrameOrder(frames)) {
        QRect area = rectangleOf(member(frame, "frame"));
        const bool isRotated = member(frame, "rotated") == true;
        area = isRotated ? area.transposed() : area;
        Checked<Cel> cel = Cel();
        if (area.isEmpty() || !sheet.rect().contains(area))
            outside.append(QString::number(cels.size()));
        else if (isRotated)
            cel = reader.part(sheet.copy(area).transformed(QTransform().rotate(-90)), {{}, area.size().transposed()},
                              file);
        else
            cel = reader.part(sheet, area, file);
        if (!cel)
            return cel.error();
        cel->corner += rectangleOf(member(frame, "spriteSourceSize")).topLeft();
        cel->canvas = cel->canvas.expandedTo(rectangleOf(member(frame, "sourceSize")).size());
        cel->ms = wholeNumber(member(frame, "duration"), 1, std::numeric_limits<int>::max()).value_or(100);
        cels.append(*cel);
    }
    if (!outside.isEmpty())
        draft.warn(FindingCode::FrameOutside, file,
                   Text::tr("these frames lie outside the sheet, and are skipped: %1.").arg(someOf(outside)));
    return cels;
}

DraftClip clipOfTag(const Json& tag, const QList<Cel>& frames)
{
    constexpr int mostRepeats = 8;
    const int last = static_cast<int>(frames.size()) - 1;
    const int from = wholeNumber(member(tag, "from"), 0, last).value_or(last + 1);
    const int to = wholeNumber(member(tag, "to"), 0, std::numeric_limits<int>::max()).value_or(-1);
    QList<Cel> pass = to < from ? QList<Cel>() : frames.mid(from, qsizetype{to} - from + 1);
    const QString direction = stringMember(tag, "direction").trimmed().toLower();
    if (direction == "reverse" || direction == "pingpong_reverse")
        std::ranges::reverse(pass);
    const int repeats =
        std::min(wholeNumber(member(tag, "repeat"), 0, std::numeric_limits<int>::max()).value_or(0), mostRepeats);
    const bool turns = direction.startsWith("pingpong") && pass.size() > 1;
    DraftClip clip{stringMember(tag, "name"), pass, Facing::Right, repeats == 0};
    // Each way of a ping-pong counts as one repeat.
    for (int round = 1; round < (clip.loops && turns ? 2 : repeats); ++round) {
        if (turns)
            std::ranges::reverse(pass);
        clip.cels += pass.mid(turns ? 1 : 0);
    }
    if (clip.loops && turns)
        clip.cels.removeLast();
    return clip;
}

Checked<Draft> readExport(const QString& path, const QString& root)
{
    const QFileInfo file(path);
    const Checked<Json> json = exportAt(path);
    const Checked<QString> sheetPath = json ? sheetOfExport(path, *json) : json.error();
    const Checked<QImage> sheet = sheetPath ? PictureReader::still(*sheetPath) : sheetPath.error();
    if (!sheet)
        return sheet.error();
    const bool isPlainName =
        QStringList{"pet", "spritesheet", "sheet", "sprite"}.contains(file.completeBaseName().toLower());
    Draft draft{.name = isPlainName ? file.dir().dirName() : file.completeBaseName(),
                .format = Format::Aseprite,
                .credits = creditFilesFor(file.path(), root)};
    const Checked<QList<Cel>> frames = framesOfExport(member(*json, "frames"), *sheet, file.fileName(), draft);
    if (!frames)
        return frames.error();
    QStringList empty;
    for (const Json& tag : member(member(*json, "meta"), "frameTags")) {
        if (const DraftClip clip = clipOfTag(tag, *frames); clip.cels.isEmpty() || draft.clips.size() == maxClips)
            empty.append(clip.name);
        else
            draft.clips.append(clip);
    }
    if (!empty.isEmpty())
        draft.warn(FindingCode::LeftOut, file.fileName(),
                   Text::tr("these tags name no frame, or are too many, and were left out: %1.").arg(someOf(empty)));
    if (draft.clips.isEmpty())
        draft.clips.append({clips::idle, *frames, Facing::Right});
    nameClips(draft.clips);
    draft.isOnePicture = draft.clips.size() == 1;
    return draft;
}

} // namespace

Candidates findAsepriteExports(QStringList& files, const QString& root)
{
    Candidates found;
    for (const QString& path : QStringList(files)) {
        if (!path.endsWith(".json", Qt::CaseInsensitive) || !isAsepriteExport(path))
            continue;
        found.append({path, [path, root] { return readExport(path, root); }});
        files.removeOne(path);
        const Checked<Json> json = exportAt(path);
        if (const Checked<QString> sheet = sheetOfExport(path, json ? *json : Json()))
            files.removeOne(*sheet);
    }
    return found;
}

} // namespace petyard::convert
