#include "petfile/Check.h"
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
        for (const Pet& pet : Shelf(m_scratch.folders()).all()) {
            QVERIFY(pet.builtin && !pet.description.isEmpty() && !pet.tagline.isEmpty());
            QCOMPARE(pet.creator + ' ' + pet.license, "Petyard MIT");
            QCOMPARE(pet.offersPartner, pet.id != "daisy");
            QCOMPARE(toJson(checkPet(pet.folder)), QJsonArray());
            QStringList files;
            for (const QString& path : filesOf(pet.wardrobe)) {
                files << QFileInfo(path).baseName();
                bytes += QFileInfo(path).size();
            }
            QCOMPARE(filesBelow(pet.folder).size(), files.size() + 1);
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

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(CastTest)
#include "CastTest.moc"
