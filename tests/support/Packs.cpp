#include "support/Packs.h"

#include "export/WebpWriter.h"
#include "sprites/Images.h"

#include <QPainter>

namespace petyard::testing {

QRgb colourOfFrame(int number)
{
    return qRgb(4 * number, 150, 60);
}

QImage figure(int number, QSize canvas)
{
    QImage image(canvas, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(canvas.width() / 128.0, canvas.height() / 128.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colourOfFrame(number)));
    painter.drawEllipse(24, 8, 80, 120);
    painter.fillRect(24, 60, 12, 12, Qt::red);
    painter.end();
    return image;
}

QImage blockFigure(int number, int pitch)
{
    QImage image(12, 10, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    for (const QRect& part : {QRect(1, 2, 10, 6), QRect(2, 8, 1, 2), QRect(7, 8, 1, 2)})
        painter.fillRect(part, QColor(colourOfFrame(number)));
    painter.fillRect(10, 3, 1, 1, Qt::red);
    painter.end();
    return image.scaled(image.size() * pitch);
}

QImage gridOf(const QList<QList<int>>& rows, const std::function<QImage(int)>& draw)
{
    const QSize cell = draw(1).size();
    QImage sheet(cell.width() * static_cast<int>(rows.first().size()), cell.height() * static_cast<int>(rows.size()),
                 QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            if (rows[row][column] > 0)
                painter.drawImage(column * cell.width(), row * cell.height(), draw(rows[row][column]));
        }
    }
    painter.end();
    return sheet;
}

QByteArray asGif(const QList<QImage>& frames, int ms)
{
    const auto word = [](int value) {
        return QByteArray(1, static_cast<char>(value & 255)) + static_cast<char>(value >> 8);
    };
    const QByteArray size = word(frames.first().width()) + word(frames.first().height());
    QByteArray gif = "GIF89a" + size + QByteArray::fromHex("700000");
    for (const QImage& frame : frames) {
        QList<QRgb> palette{0};
        QByteArray codes;
        for (int at = 0; at < frame.width() * frame.height(); ++at) {
            const QRgb pixel = frame.pixel(at % frame.width(), at / frame.width());
            const QRgb colour = qAlpha(pixel) < 255 ? 0 : pixel;
            if (!palette.contains(colour) && palette.size() < 128)
                palette.append(colour);
            // Cleared so often that a code stays one byte, and nothing has to be compressed.
            codes += at % 100 == 0 ? "\x80" : "";
            codes += static_cast<char>(std::max<qsizetype>(palette.indexOf(colour), 0));
        }
        codes += '\x81';
        gif += QByteArray::fromHex("21f90409") + word(ms / 10) + QByteArray::fromHex("00002c00000000") + size + '\x86';
        palette.resize(128);
        for (const QRgb colour : std::as_const(palette))
            gif.append(static_cast<char>(qRed(colour)))
                .append(static_cast<char>(qGreen(colour)))
                .append(static_cast<char>(qBlue(colour)));
        gif += '\x07';
        for (qsizetype at = 0; at < codes.size(); at += 255)
            gif += static_cast<char>(codes.mid(at, 255).size()) + codes.mid(at, 255);
        gif += '\0';
    }
    return gif + ';';
}

QByteArray asAnimatedWebp(const QList<QImage>& frames, int ms)
{
    QList<int> numbers;
    QList<webp::Shot> shots;
    for (const QImage& frame : frames) {
        shots.append({frame.rect().translated(frame.width() * static_cast<int>(shots.size()), 0), ms});
        numbers.append(static_cast<int>(shots.size()));
    }
    const QImage strip = gridOf({numbers}, [&frames](int number) { return frames[number - 1]; });
    return *webp::encodeAnimation(toBitmap(strip), shots, frames.first().size());
}

PetFiles shimejiFrames(const QString& folder, QSize canvas)
{
    PetFiles files;
    for (int number = 1; number <= 46; ++number)
        files[folder + QString("shime%1.png").arg(number)] = asPng(figure(number, canvas));
    return files;
}

QString shimejiAction(const QString& name, const QString& type, const QString& poses, const QString& border)
{
    QString text = QString(R"(<Action Name="%1" Type="%2" BorderType="%3"><Animation>)").arg(name, type, border);
    for (const QString& pose : poses.split(' ')) {
        const QStringList numbers = pose.split(',');
        text += QString(R"(<Pose Image="/shime%1.png" ImageAnchor="64,%4" Velocity="%3,0" Duration="%2"/>)")
                    .arg(numbers[0], numbers[1], numbers.value(2, "0"), border == "Ceiling" ? "48" : "128");
    }
    return text + "</Animation></Action>\n";
}

QByteArray shimejiActions(const QString& more)
{
    const QString usual = shimejiAction("Stand", "Stay", "1,250") +
                          shimejiAction("Walk", "Move", "1,6,-4 2,6,0 3,3,-4") +
                          shimejiAction("Sit", "Stay", "11,250") +
                          shimejiAction("ClimbCeiling", "Move", "25,4,-1 23,4,-2", "Ceiling") + R"xml(
<Action Name="ClimbWall" Type="Move" BorderType="Wall">
<Animation Condition="#{TargetY &gt;= mascot.anchor.y}"><Pose Image="/shime13.png" ImageAnchor="64,128" Velocity="0,2" Duration="4"/></Animation>
<Animation Condition="#{TargetY &lt; mascot.anchor.y}"><Pose Image="/shime14.png" ImageAnchor="64,128" Velocity="0,0" Duration="10"/>
<Pose Image="/shime12.png" ImageAnchor="64,128" Velocity="0,-4" Duration="10"/></Animation></Action>
<Action Name="Pinched" Type="Embedded" Class="com.group_finity.mascot.action.Dragged">
<Animation Condition="#{FootX &lt; mascot.environment.cursor.x-30}"><Pose Image="/shime9.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
<Animation Condition="#{FootX &lt; mascot.environment.cursor.x+30}"><Pose Image="/shime1.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation>
<Animation><Pose Image="/shime10.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation></Action>
<Action Name="Resisting" Type="Embedded" Class="com.group_finity.mascot.action.Regist">
<Animation><Pose Image="/shime5.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/><Pose Image="/shime6.png" ImageAnchor="64,128" Velocity="0,0" Duration="5"/></Animation></Action>
)xml";
    return "\xef\xbb\xbf<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Mascot "
           "xmlns=\"http://www.group-finity.com/Mascot\"><ActionList>\n" +
           (more + usual).toUtf8() + "</ActionList></Mascot>";
}

PetFiles shimejiPack(const QByteArray& actions)
{
    PetFiles files = shimejiFrames("img/");
    files["conf/actions.xml"] = actions;
    return files;
}

Arrival::Arrival(const Household& house, const QString& path)
{
    const QJsonValue result = house.run("import", {path}).value[0];
    for (const QJsonValue finding : result["findings"].toArray())
        findings += finding["code"].toString() + ' ' + finding["message"].toString() + '\n';
    const Result<Pet> shelved = house.home->shelf().pet(result["id"].toString());
    if (!shelved)
        return;
    pet = *shelved;
    for (const QJsonValue each : house.run("pets").value.toArray())
        listed = each["id"] == pet.id ? each.toObject() : listed;
    const Attire attire = attireOf(pet.wardrobe, VisualStyle::Illustrated, Season::Spring);
    shown = std::make_shared<Frames>(PackedLook(*readLook(attire)), nullptr, attire.isPixelArt);
}

Clip Arrival::clip(const QString& name) const
{
    const Clip* found = shown ? shown->look().find(name) : nullptr;
    return found != nullptr ? *found : Clip{.frames = {Frame()}};
}

QString Arrival::frames(const QString& clip) const
{
    if (!shown || shown->look().find(clip) == nullptr)
        return "none " + findings;
    QStringList numbers;
    for (const Frame& frame : shown->look().find(clip)->frames) {
        const QImage image = shown->render(frame, pointsPerSize).image;
        numbers << QString::number(qRound(qRed(image.pixel(image.rect().center())) / 4.0));
    }
    return numbers.join(' ');
}

QString Arrival::times(const QString& clip) const
{
    QStringList all;
    for (const Frame& frame : Arrival::clip(clip).frames)
        all << QString::number(frame.ms);
    return all.join(' ');
}

} // namespace petyard::testing
