#include "convert/Converter.h"
#include "convert/PetWriter.h"
#include "petfile/ClipEntry.h"

#include <QCoreApplication>
#include <QDir>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace {

QImage fourDots()
{
    QImage image(32, 32, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const QPoint corner : {QPoint(3, 4), QPoint(19, 4), QPoint(3, 20), QPoint(19, 20)})
        painter.fillRect(QRect(corner, QSize(9, 11)), QColor(corner.x() * 9, corner.y() * 9, 0));
    painter.end();
    return image;
}

void writeInput(const QString& path, const QByteArray& bytes)
{
    if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write(bytes);
}

} // namespace

/// The build names the reader that this one is for: Shimeji, Aseprite, Grid, Names or Picture.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    using namespace petyard;
    static int arguments = 0;
    static const QCoreApplication application(arguments, nullptr);
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const QString reader = PETYARD_READER;
    const QTemporaryDir scratch;
    QStringList pictures{"spritesheet.png"};
    if (reader == "Shimeji") {
        pictures = QStringList{"shime1.png", "shime2.png", "shime2-r.png"};
        for (const char* name : {"actions.xml", "behaviors.xml", "info.xml"})
            writeInput(scratch.filePath(name), bytes);
    } else if (reader == "Names") {
        pictures = QString::fromUtf8(bytes).remove('.').remove('/').remove(QChar::Null).split('\n').mid(0, 12);
        pictures.replaceInStrings(QRegularExpression("$"), ".png");
    } else if (reader == "Picture") {
        pictures.clear();
        writeInput(scratch.filePath("a.gif"), bytes);
    } else {
        writeInput(scratch.filePath("pet.json"), bytes);
    }
    for (const QString& name : std::as_const(pictures))
        fourDots().save(scratch.filePath(name));

    for (const convert::Candidate& candidate : convert::findPets({scratch.path()})) {
        const Checked<convert::Draft> draft = candidate.read();
        const Checked<convert::Finished> pet = draft ? convert::finish(*draft) : draft.error();
        const Json clips = pet ? pet->atlas.clips : Json::object();
        for (const auto& clip : clips.items()) {
            if (const QString name = QString::fromStdString(clip.key());
                !isEntryName(name) || !planOf(name, clip.value()))
                qFatal("A converted clip would not be read back");
        }
    }
    return 0;
}
