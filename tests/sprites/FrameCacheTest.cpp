#include "sprites/LookCache.h"
#include "support/Pets.h"
#include "support/Scratch.h"

#include <QDir>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// A sheet, and a folder to cache it in.
struct Cached {
    Cached() { writeBytes(sheet, sheetPng()); }

    /// As a new start of the app would get them.
    SharedFrames start() const
    {
        Worker worker;
        LookCache looks(folder, worker);
        if (!QTest::qWaitFor([&] { return looks.request({sheet}).has_value(); }, 60'000))
            qFatal("The sheet never loaded");
        const Result<SharedFrames> frames = *looks.request({sheet});
        return frames ? *frames : nullptr;
    }

    QString file() const { return folder + '/' + filesBelow(folder).value(0); }

    /// Leaves the size and the time, so only a decode would notice.
    void zeroTheSheet() const
    {
        const QFileInfo before(sheet);
        const QDateTime modified = before.lastModified();
        writeBytes(sheet, QByteArray(before.size(), 0));
        QFile zeroed(sheet);
        QVERIFY(zeroed.open(QIODevice::ReadWrite) && zeroed.setFileTime(modified, QFile::FileModificationTime));
    }

    Scratch scratch;
    QString sheet = scratch.path("sheet.png");
    QString folder = scratch.folders().frames();
};

/// Whether every cell is as a decode of `source` gives it.
bool isWhole(const SharedFrames& frames, const QString& source)
{
    const Frames decoded(PackedLook(*readLook({source})));
    for (const Clip& clip : decoded.look().clips()) {
        const Clip* cached = frames ? frames->look().find(clip.name) : nullptr;
        if (cached == nullptr || cached->frames != clip.frames)
            return false;
        for (const Frame& frame : clip.frames) {
            const Picture seen = frames->render(frame, 96);
            const Picture wanted = decoded.render(frame, 96);
            if (seen.image.isNull() || seen.image != wanted.image || seen.offset != wanted.offset)
                return false;
        }
    }
    return true;
}

void damage(const QString& file, const QString& how)
{
    QByteArray bytes = readBytes(file);
    if (how == "deleted") {
        QVERIFY(QFile::remove(file));
        return;
    }
    if (how == "emptied")
        bytes.clear();
    else if (how == "cut short")
        bytes.chop(bytes.size() / 3);
    else if (how == "zeroed")
        bytes.fill(0);
    else if (how == "of another format")
        bytes.replace("frames 2", "frames 0");
    else if (how == "wrong in the index")
        bytes[1000] = static_cast<char>(~bytes[1000]);
    else
        bytes[bytes.size() - 40] = static_cast<char>(~bytes[bytes.size() - 40]);
    writeBytes(file, bytes);
}

void addDamages()
{
    QTest::addColumn<QString>("how");
    for (const char* how :
         {"deleted", "emptied", "cut short", "zeroed", "of another format", "wrong in the index", "wrong in a cell"})
        QTest::newRow(how) << how;
}

} // namespace

class FrameCacheTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondStartDecodesNothing()
    {
        const Cached cached;
        const QString copy = cached.scratch.path("copy.png");
        writeBytes(copy, sheetPng());
        QVERIFY(isWhole(cached.start(), copy));
        cached.zeroTheSheet();
        const SharedFrames frames = cached.start();
        QVERIFY(isWhole(frames, copy));
        QCOMPARE(frames->render(frames->look().find(clips::waving)->frames[2], 192).image.pixel(60, 70),
                 colourOf({3, 2}));
    }

    void aChangedSheetReplacesItsFile()
    {
        const Cached cached;
        const SharedFrames before = cached.start();
        writeBytes(cached.sheet, asWebp(sheetImage(v2Frames, Tint::Winter)));
        QCOMPARE(cached.start()->render(before->look().find(clips::idle)->frames[0], 192).image.pixel(60, 70),
                 colourOf({0, 0}, Tint::Winter));
        QCOMPARE(before->render(before->look().find(clips::idle)->frames[0], 192).image.pixel(60, 70),
                 colourOf({0, 0}));
        QCOMPARE(filesBelow(cached.folder).size(), 1);
    }

    void aFileDamagedBetweenStartsIsMadeAgain_data() { addDamages(); }

    void aFileDamagedBetweenStartsIsMadeAgain()
    {
        QFETCH(QString, how);
        const Cached cached;
        cached.start();
        const QByteArray sound = readBytes(cached.file());
        damage(cached.file(), how);
        const SharedFrames frames = cached.start();
        QVERIFY(readBytes(cached.file()) == sound);
        QVERIFY(isWhole(frames, cached.sheet));
    }

    void aFileDamagedInUseBlanksNoFrame_data() { addDamages(); }

    void aFileDamagedInUseBlanksNoFrame()
    {
        QFETCH(QString, how);
        const Cached cached;
        const SharedFrames frames = cached.start();
        damage(cached.file(), how);
        QVERIFY(isWhole(frames, cached.sheet));
    }

    void losingBothTheFileAndTheSheetDoesNotCrash()
    {
        const Cached cached;
        const SharedFrames frames = cached.start();
        damage(cached.file(), "zeroed");
        QVERIFY(QFile::remove(cached.sheet));
        for (const Frame& frame : frames->look().find(clips::idle)->frames)
            QVERIFY(frames->render(frame, 96).image.isNull());
    }

    void aFolderThatCannotBeWrittenCostsOnlyMemory()
    {
        const Cached cached;
        writeBytes(cached.folder, "A file is in the folder's place.");
        QVERIFY(isWhole(cached.start(), cached.sheet));
    }

    void theLongestUnusedFilesMakeRoom()
    {
        const Cached cached;
        QHash<QString, QString> fileOf;
        const auto load = [&](const FrameFolder& folder, const QString& name) {
            const QStringList before = filesBelow(cached.folder);
            if (!fileOf.contains(name))
                writeBytes(cached.scratch.path(name), sheetPng());
            QVERIFY(folder.load({cached.scratch.path(name)}));
            for (const QString& file : filesBelow(cached.folder)) {
                if (!before.contains(file))
                    fileOf[name] = file;
            }
        };
        load(FrameFolder(cached.folder), "a");
        const FrameFolder roomForTwo(cached.folder, QFileInfo(cached.file()).size() * 5 / 2);
        load(roomForTwo, "b");
        for (const auto& [name, days] : {std::pair("a", -2), std::pair("b", -1)}) {
            QFile file(cached.folder + '/' + fileOf[name]);
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(days), QFile::FileModificationTime));
        }
        load(roomForTwo, "a");
        load(roomForTwo, "c");
        const QStringList left = filesBelow(cached.folder);
        QCOMPARE(QSet(left.begin(), left.end()), (QSet{fileOf["a"], fileOf["c"]}));
    }
};

QTEST_GUILESS_MAIN(FrameCacheTest)
#include "FrameCacheTest.moc"
