#include "support/Pets.h"
#include "support/Yard.h"
#include "ui/ShelfModel.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace petyard;
using namespace petyard::testing;

namespace {

constexpr int manyPets = 100;

/// Keeps its jobs until the test runs them.
class PausedWorker final : public Worker {
public:
    void runNext()
    {
        jobs.takeFirst()();
        QCoreApplication::processEvents();
    }

    QList<std::function<void()>> jobs;

protected:
    void start(std::function<void()> job) override { jobs.append(std::move(job)); }
};

struct Gallery {
    Gallery() { writeBytes(sheet, sheetPng()); }

    QImage request(Thumbnails::Claim& claim) { return thumbnails.request(sheet, Thumbnails::Kind::IdleLoop, claim); }

    Scratch scratch;
    QString sheet = scratch.path("sheet.png");
    PausedWorker worker;
    Thumbnails thumbnails{scratch.folders().thumbnails(), worker};
};

class Numbers final : public KeyedListModel {
public:
    Numbers() : KeyedListModel({"key", "value"}) {}

    void set(const QList<int>& keys, int value)
    {
        QList<QVariantMap> rows;
        for (const int key : keys)
            rows.append({{"key", QString::number(key)}, {"value", value}});
        setRows(rows);
    }
};

QString addPet(const Folders& folders, int number)
{
    QString id = QString("pet-%1").arg(number);
    writePet(folders.importedPets() + '/' + id, plainPet({{"displayName", QString("Pet %1").arg(999 - number)}}));
    return id;
}

void fillShelf(const Folders& folders)
{
    for (int number = 0; number < manyPets; ++number)
        addPet(folders, number);
}

bool finishesReading(const ShelfModel& model)
{
    return QTest::qWaitFor([&] { return !model.property("reading").toBool(); }, 60'000);
}

} // namespace

class LongShelfTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        prepareQt();
    }

private slots:
    void aThumbnailThatNobodyWaitsForIsNotMade()
    {
        Gallery gallery;
        Thumbnails::Claim claim;
        QVERIFY(gallery.request(claim).isNull());
        claim.reset();
        gallery.worker.runNext();
        QVERIFY(filesBelow(gallery.scratch.folders().thumbnails()).isEmpty());

        QVERIFY(gallery.request(claim).isNull());
        gallery.worker.runNext();
        QVERIFY(!gallery.request(claim).isNull());
    }

    void oneClaimLeftIsEnough()
    {
        Gallery gallery;
        Thumbnails::Claim leaving;
        Thumbnails::Claim staying;
        for (Thumbnails::Claim* claim : {&leaving, &leaving, &staying})
            gallery.request(*claim);
        QCOMPARE(gallery.worker.jobs.size(), 1);
        leaving.reset();
        gallery.worker.runNext();
        QVERIFY(!gallery.request(staying).isNull());
    }

    void aCardThatScrollsBackGetsItsThumbnail()
    {
        Gallery gallery;
        const QSignalSpy ready(&gallery.thumbnails, &Thumbnails::ready);
        Thumbnails::Claim claim;
        gallery.request(claim);
        claim.reset();
        gallery.request(claim);
        gallery.worker.runNext();
        gallery.request(claim);
        QCOMPARE(gallery.worker.jobs.size(), 1);
        gallery.worker.runNext();
        QCOMPARE(ready.size(), 1);
    }

    void aLongShelfArrivesLaterAndIsRemembered()
    {
        const Yard yard;
        fillShelf(yard.scratch.folders());
        const int builtins = static_cast<int>(yard.home->shelf().builtins().size());
        ShelfModel first;
        const QAbstractItemModelTester tester(&first);
        first.setApp(&yard.shell->app());
        QVERIFY(first.count() >= builtins && first.count() < builtins + manyPets / 2);
        QVERIFY(finishesReading(first));
        QCOMPARE(first.count(), builtins + manyPets);
        QCOMPARE(first.indexOf("pet-99"), builtins);

        ShelfModel second;
        second.setApp(&yard.shell->app());
        QCOMPARE(second.count(), builtins + manyPets);
    }

    void changesOnDiskShowEvenDuringARead()
    {
        const Yard yard;
        const Folders& folders = yard.scratch.folders();
        fillShelf(folders);
        ShelfModel model;
        model.setApp(&yard.shell->app());
        const QString late = addPet(folders, manyPets);
        QVERIFY(QDir(folders.importedPets() + "/pet-0").removeRecursively());
        writeBytes(folders.importedPets() + "/pet-1/pet.json", "{");
        yard.home->noteShelfChanged();
        yard.home->noteDamage(yard.home->shelf().pet("pet-2")->wardrobe.illustrated.sheet, {"Broken."});
        QVERIFY(finishesReading(model));
        QVERIFY(model.indexOf(late) >= 0 && model.indexOf("pet-3") >= 0);
        for (const char* gone : {"pet-0", "pet-1", "pet-2"})
            QCOMPARE(model.indexOf(gone), -1);
    }

    void neighbouringRowsComeAndGoTogether()
    {
        Numbers model;
        const QSignalSpy inserted(&model, &Numbers::rowsInserted);
        const QSignalSpy removed(&model, &Numbers::rowsRemoved);
        model.set({1, 2, 3, 4, 5, 6}, 0);
        model.set({1, 6}, 0);
        model.set({1, 7, 8, 9, 6}, 0);
        QCOMPARE(inserted.size(), 2);
        QCOMPARE(removed.size(), 1);
    }

    void anyChangeOfRowsKeepsThoseThatStay()
    {
        Numbers model;
        const QAbstractItemModelTester tester(&model);
        QRandomGenerator random(1);
        QList<int> all(12);
        std::iota(all.begin(), all.end(), 0);
        for (int round = 0; round < 200; ++round) {
            const QPersistentModelIndex watched = model.index(model.indexOf("0"));
            const bool wasThere = watched.isValid();
            std::shuffle(all.begin(), all.end(), random);
            const QList<int> keys = all.first(random.bounded(all.size() + 1));
            model.set(keys, round);
            QCOMPARE(model.count(), keys.size());
            for (int row = 0; row < keys.size(); ++row) {
                QCOMPARE(model.index(row).data(Qt::UserRole).toInt(), keys[row]);
                QCOMPARE(model.index(row).data(Qt::UserRole + 1).toInt(), round);
            }
            QCOMPARE(watched.row(), wasThere ? keys.indexOf(0) : -1);
        }
    }
};

QTEST_MAIN(LongShelfTest)
#include "LongShelfTest.moc"
