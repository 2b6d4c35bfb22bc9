#include "petfile/Check.h"
#include "petfile/LookReader.h"
#include "petfile/SheetFile.h"
#include "support/Scratch.h"

using namespace petyard;
using namespace petyard::testing;

class CastTest : public QObject {
    Q_OBJECT

private slots:
    void theShelfBeginsWithTheCast()
    {
        QStringList cast;
        qint64 bytes = 0;
        qint64 actionBytes = 0;
        for (const Pet& pet : Shelf(m_scratch.folders()).all()) {
            QVERIFY(pet.builtin && !pet.description.isEmpty() && !pet.tagline.isEmpty());
            QCOMPARE(pet.creator + ' ' + pet.license, "Petyard MIT");
            QCOMPARE(pet.offersPartner, pet.id != "daisy");
            QCOMPARE(toJson(checkPet(pet.folder)), QJsonArray());
            QStringList files;
            for (const QString& path : filesOf(pet.wardrobe)) {
                const bool holdsActions = pet.wardrobe.actionSheets.values().contains(path);
                (holdsActions ? actionBytes : bytes) += QFileInfo(path).size();
                if (!holdsActions)
                    files << QFileInfo(path).baseName();
            }
            QCOMPARE(filesBelow(pet.folder).size(), filesOf(pet.wardrobe).size() + 1);
            cast << QStringList{pet.id, pet.name, pet.kind, files.join(' ')}.join(", ");
        }
        QCOMPARE(cast, (QStringList{"daisy, Daisy, person, spritesheet summer winter",
                                    "clover, Clover, animal, spritesheet summer winter",
                                    "pip, Pip, animal, spritesheet summer winter",
                                    "aria, Aria, person, spritesheet summer winter portrait",
                                    "aria-mini, Aria Mini, person, spritesheet summer winter",
                                    "noah, Noah, person, spritesheet summer winter portrait",
                                    "noah-mini, Noah Mini, person, spritesheet summer winter",
                                    "tabby, Tabby, animal, spritesheet", "smoky, Smoky, animal, spritesheet",
                                    "mochi, Mochi, animal, spritesheet"}));
        QVERIFY(bytes <= 40'000'000);
        QVERIFY(actionBytes <= 40'000'000);
    }

    void theAdultsHavePortraitsAndSayThatTheyAreFictional()
    {
        for (const char* id : {"aria", "noah"}) {
            const Pet pet = *Shelf(m_scratch.folders()).pet(id);
            QCOMPARE(*probeImage(pet.wardrobe.illustrated.portrait, portraitLimits), QSize(512, 512));
            QVERIFY(pet.description.contains("fictional") && pet.description.contains("likeness"));
        }
    }

    void cellsKeepClearOfTheEdgeAndOnOneGroundLine_data()
    {
        QTest::addColumn<QString>("path");
        for (const Pet& pet : Shelf(m_scratch.folders()).builtins()) {
            const StyleFiles& files = pet.wardrobe.illustrated;
            for (const QString& path : files.seasonal.values() + QStringList{files.sheet})
                QTest::newRow(qPrintable(pet.id + '/' + QFileInfo(path).fileName())) << path;
        }
    }

    void cellsKeepClearOfTheEdgeAndOnOneGroundLine()
    {
        QFETCH(QString, path);
        const QByteArray header = readBytes(path).first(26);
        QCOMPARE(header.mid(12).toHex(), QByteArray("IHDR").toHex() + "00000600000008f00806"); // 1536×2288, 8-bit RGBA
        const Checked<DecodedSheet> decoded = decodeSheet(path);
        QVERIFY(decoded);
        for (int index = 0; index < sheet::cells; ++index) {
            const Cell cell{index / sheet::columns, index % sheet::columns};
            const QByteArray where = QString("row %1, column %2").arg(cell.row).arg(cell.column).toUtf8();
            const QRect area = decoded->cellRect(cell);
            const QRect art = alphaBounds(decoded->bitmap, area, 1);
            const bool isUsed = cell.column < sheet::usedColumns(cell.row);
            if (!isUsed && cell != Cell{0, 6}) {
                QVERIFY2(art.isEmpty(), where);
                continue;
            }
            QVERIFY2(area.adjusted(2, 2, -2, -2).contains(art), where);
            if (isUsed && cell.row != static_cast<int>(State::Jumping))
                QVERIFY2(std::abs(decoded->figure.bounds(cell).bottom() - 204) <= 1, where);
        }
    }

    void everyOutfitHasEveryClipAndTwoTricks_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("sheet");
        for (const Pet& pet : Shelf(m_scratch.folders()).builtins()) {
            for (const QString& path : wornSheetsOf(pet.wardrobe))
                QTest::newRow(qPrintable(pet.id + '/' + QFileInfo(path).fileName())) << pet.id << path;
        }
    }

    void everyOutfitHasEveryClipAndTwoTricks()
    {
        using namespace clips;
        QFETCH(QString, id);
        QFETCH(QString, sheet);
        const Wardrobe wardrobe = Shelf(m_scratch.folders()).pet(id)->wardrobe;
        const QString actionSheet = wardrobe.actionSheets.value(sheet);
        QVERIFY2(!actionSheet.isEmpty(), "It has no action sheet.");
        QCOMPARE(wardrobe.actionSheets.values().count(actionSheet), 1);
        const Checked<DecodedLook> decoded = readLook({{}, {}, actionSheet, wardrobe.actions});
        QVERIFY(decoded);
        const Look& look = decoded->look;

        const QString hangOrLean = id == "aria" || id == "noah" ? lean : hang;
        const QStringList grounded{sit,  lie,    clips::sleep, stretch, run,  land, eat,
                                   hold, petted, poked,        sulk,    play, dance};
        const QStringList anchored{perch, carried, climb, hangOrLean};
        QCOMPARE(look.tricks().size(), 2);
        QStringList expected = grounded + anchored + look.tricks() + QStringList{fall};
        QStringList drawn = look.names();
        expected.sort();
        drawn.sort();
        QCOMPARE(drawn, expected);

        for (const ClipPlan& plan : wardrobe.actions.clips) {
            const QByteArray name = plan.name.toUtf8();
            const Clip& clip = *look.find(plan.name);
            // The reader leaves out a frame whose cell is blank.
            QVERIFY2(clip.frames.size() == plan.steps.size(), name);
            QRectF art;
            for (const Frame& frame : clip.frames) {
                art |= frame.art;
                QVERIFY2(frame.hand || (clip.name != eat && clip.name != hold), name);
            }
            QVERIFY2(QRectF({}, clip.frames.first().size).adjusted(2, 2, -2, -2).contains(art), name);
            QVERIFY2(!grounded.contains(clip.name) || std::abs(art.bottom() - 204) <= 2, name);
            QVERIFY2(!anchored.contains(clip.name) || clip.hasOwnAnchor, name);
        }
        for (const QString& name : {stretch, land, poked, play})
            QVERIFY2(!look.find(name)->loops, qPrintable(name));
        // Each frame costs a wake-up.
        for (const QString& name : {sit, lie, perch, clips::sleep}) {
            const Clip& clip = *look.find(name);
            QVERIFY2(clip.loops && clip.duration() >= Millis(500) * clip.frames.size(), qPrintable(name));
        }
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(CastTest)
#include "CastTest.moc"
