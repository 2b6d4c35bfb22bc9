#include "petfile/Check.h"
#include "support/Pets.h"
#include "support/Scratch.h"

#include <QPainter>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// The sheet with the art of some cells moved, and cut at their edges.
QImage moved(QImage image, int row, const QList<int>& columns, QPoint by)
{
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (const int column : columns) {
        const QRect cell(column * 192, row * 208, 192, 208);
        painter.drawImage(cell.topLeft(), image.copy(cell).copy(QRect(-by, cell.size())));
    }
    return image;
}

QImage allMoved(QPoint by, Tint tint = Tint::Winter)
{
    const QImage image = sheetImage(v2Frames, tint);
    return image.copy(image.rect().translated(-by));
}

QImage on(const QColor& background, bool usedCellsOnly = false)
{
    QImage image = sheetImage();
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    for (int row = 0; row < v2Frames.size(); ++row)
        painter.fillRect(0, row * 208, 192 * (usedCellsOnly ? v2Frames[row] : 8), 208, background);
    return image;
}

/// "code file row columns", one for each finding.
QStringList brief(const Findings& findings)
{
    QStringList lines;
    for (const Finding& finding : findings) {
        QString line =
            wordOf(finding.code) + ' ' + finding.file + (finding.row ? QString(" %1").arg(*finding.row) : "");
        for (const int column : finding.columns)
            line += QString(":%1").arg(column);
        lines << line;
    }
    return lines;
}

} // namespace

class ArtCheckTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetsFaultsAreFoundInTheirCells_data()
    {
        QTest::addColumn<QImage>("image");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* name, const QImage& image, const QStringList& expected) {
            QTest::newRow(name) << image << expected;
        };
        const QImage good = sheetImage();
        const QImage clipped = moved(good, 3, {1, 2}, {45, 0});
        row("cut at the side", clipped, {"cell-clipped a.png 3:1:2"});
        row("cut, at half size", clipped.scaled(good.size() / 2), {"cell-clipped a.png 3:1:2"});
        row("a jump cut at the top", moved(good, 4, {2}, {0, -40}), {"cell-clipped a.png 4:2"});
        row("stray", sheetImage({8, 8, 8, 6, 5, 8, 6, 6, 6, 8, 8}), {"cell-stray a.png 0:7", "cell-stray a.png 3:4:5"});
        row("empty", sheetImage({4, 8, 8, 0, 5, 8, 6, 6, 6, 8, 7}),
            {"row-short a.png 0:4:5", "row-empty a.png 3", "row-short a.png 10:7"});
        row("one frame floats", moved(good, 0, {4}, {0, -14}), {"ground-jumps a.png 0:4"});
        row("a gaze sinks", moved(good, 10, {0}, {0, 12}), {"ground-jumps a.png 10:0"});
        row("a row has its own ground line", moved(good, 3, {0, 1, 2, 3}, {0, -18}), {});
        row("a bob", moved(good, 0, {2, 3}, {0, -14}), {});
        row("a hop in a wave", moved(good, 3, {1}, {0, -18}), {});
        row("one step of a walk floats", moved(good, 1, {3}, {0, -22}), {"ground-jumps a.png 1:3"});
        row("white", on(Qt::white), {"sheet-opaque a.png"});
        row("black", on(Qt::black), {"sheet-opaque a.png"});
        row("green", on(Qt::green), {"sheet-chroma-key a.png"});
        row("magenta in the used cells", on(Qt::magenta, true), {"sheet-chroma-key a.png"});

        row("fine: a neutral pose", sheetImage({7, 8, 8, 4, 5, 8, 6, 6, 6, 8, 8}), {});
        row("fine: a bobbing walk", moved(good, 1, {1, 5}, {0, -14}), {});
        row("fine: a jump and a slump", moved(moved(good, 4, {1, 2}, {0, -22}), 5, {6}, {0, 25}), {});
        row("fine: soles on the lower edge", allMoved({0, 34}), {});
        row("fine: a faint wash", on(QColor(0, 0, 0, 12)), {});
    }

    void aSheetsFaultsAreFoundInTheirCells()
    {
        QFETCH(QImage, image);
        QFETCH(QStringList, expected);
        const Scratch scratch;
        writeBytes(scratch.path("a.png"), asPng(image));
        const Findings findings = checkPet(scratch.path("a.png"));
        QCOMPARE(brief(findings), expected);
        for (const Finding& finding : findings) {
            QVERIFY(!finding.isError && !remedyFor(finding.code).isEmpty() && !finding.message.contains('%'));
            QCOMPARE(toJson({finding}).at(0)["column"].toInt(-1), finding.columns.value(0, -1));
        }
    }

    void aWardrobeSheetMustLineUp_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QImage>("image");
        QTest::addColumn<QStringList>("expected");
        const auto row = [](const char* name, const QString& file, const QImage& image, const QStringList& expected) {
            QTest::newRow(name) << file << image << expected;
        };
        row("higher", "winter.png", allMoved({0, -15}), {"wardrobe-misaligned winter.png 0"});
        row("to the side", "winter.png", allMoved({25, 0}), {"wardrobe-misaligned winter.png 0"});
        row("no gazes", "winter.png", sheetImage(v2Frames.first(9)), {"wardrobe-misaligned winter.png"});
        row("against its own style", "cold.png", allMoved({0, 15}), {"wardrobe-misaligned cold.png 0"});
        row("fine: a thick sole", "winter.png", allMoved({6, 3}), {});
        row("fine: double size", "winter.png", sheetImage().scaled(3072, 4576), {});
    }

    void aWardrobeSheetMustLineUp()
    {
        QFETCH(QString, file);
        QFETCH(QImage, image);
        QFETCH(QStringList, expected);
        const Scratch scratch;
        PetFiles files = wardrobePet();
        files[file] = asPng(image);
        QCOMPARE(brief(checkPet(writePet(scratch.path("dot"), files))), expected);
    }

    void everyCodeHasAWordOfItsOwnAndIsDocumented()
    {
        const QString page = QString::fromUtf8(readBytes(PETYARD_FIXTURES "/../../docs/pets.md"));
        QStringList words;
        for (int code = 0; !wordOf(static_cast<FindingCode>(code)).isEmpty(); ++code)
            words.append(wordOf(static_cast<FindingCode>(code)));
        QVERIFY(words.contains("zip-too-big"));
        QCOMPARE(words.removeDuplicates(), 0);
        for (const QString& word : words)
            QVERIFY2(page.contains('`' + word + '`'), qPrintable(word));
    }
};

QTEST_GUILESS_MAIN(ArtCheckTest)
#include "ArtCheckTest.moc"
