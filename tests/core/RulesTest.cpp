#include "core/Friend.h"
#include "core/Text.h"
#include "petfile/SheetSurvey.h"

#include <QTest>

using namespace petyard;

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void seasonsGoByMonthAndHemisphere()
    {
        QStringList north;
        QStringList south;
        for (int month = 1; month <= 12; ++month) {
            north << nameOf(seasonOn(QDate(2027, month, 1), Hemisphere::North)).left(2);
            south << nameOf(seasonOn(QDate(2027, month, 28), Hemisphere::South)).left(2);
        }
        QCOMPARE(north.join(' '), "wi wi sp sp sp su su su au au au wi");
        QCOMPARE(south.join(' '), "su su au au au wi wi wi sp sp sp su");
    }

    void festivalsKeepTheirDates()
    {
        const auto calendar = [](Hemisphere hemisphere) {
            QStringList spans;
            for (QDate day(2028, 1, 1); day.year() == 2028; day = day.addDays(1)) {
                const std::optional<Festival> today = festivalOn(day, hemisphere);
                if (today && today != festivalOn(day.addDays(-1), hemisphere))
                    spans << nameOf(*today) + day.toString(" M/d");
                if (today && today != festivalOn(day.addDays(1), hemisphere))
                    spans.last() += day.toString("-M/d");
            }
            return spans.join(", ");
        };
        QCOMPARE(calendar(Hemisphere::North),
                 "newyear 1/1-1/7, blossom 4/1-4/20, fireflies 7/20-8/20, harvest 9/8-10/15, lights 12/10-12/31");
        QCOMPARE(calendar(Hemisphere::South),
                 "newyear 1/1-1/7, fireflies 1/20-2/20, harvest 3/8-4/15, lights 6/10-6/30, blossom 10/1-10/20");
    }

    void hemisphereComesFromTheZone()
    {
        QCOMPARE(hemisphereOf("Australia/Sydney"), Hemisphere::South);
        QCOMPARE(hemisphereOf("Africa/Harare"), Hemisphere::South);
        QCOMPARE(hemisphereOf("America/New_York"), Hemisphere::North);
        QCOMPARE(hemisphereOf("UTC"), Hemisphere::North);
    }

    void theFirstSheetThatExistsWins()
    {
        Wardrobe wardrobe{{"base", {{Season::Summer, "summer"}}, "face"},
                          {"real", {{Season::Winter, "real-winter"}}, "real-face"}};
        const auto worn = [&wardrobe](VisualStyle style, Season season) {
            const Attire look = attireOf(wardrobe, style, season);
            return look.sheet + ' ' + look.portrait;
        };
        QCOMPARE(worn(VisualStyle::Illustrated, Season::Summer), "summer face");
        QCOMPARE(worn(VisualStyle::Illustrated, Season::Winter), "base face");
        QCOMPARE(worn(VisualStyle::Realistic, Season::Winter), "real-winter real-face");
        QCOMPARE(worn(VisualStyle::Realistic, Season::Summer), "real real-face");
        wardrobe.realistic = {};
        QCOMPARE(worn(VisualStyle::Realistic, Season::Summer), "base ");
    }

    void missingFramesFallBackAndFeetComeFromTheArt()
    {
        SheetSurvey::Bounds bounds;
        for (const int column : {0, 2})
            bounds.at(sheet::indexOf({0, column})) = QRectF(40, 60, 100, 80);
        bounds.at(sheet::indexOf({1, 0})) = QRectF(20, 60, 150, 110);
        bounds.at(sheet::indexOf({4, 0})) = QRectF(40, 10, 100, 80);
        const SheetSurvey figure(bounds);

        QCOMPARE(figure.animation(State::Idle).duration(), 280 + 110);
        QCOMPARE(figure.animation(State::Waving).at(300).cell, (Cell{0, 2}));
        QCOMPARE(figure.feet({0, 0}), QPointF(90, 140));
        QCOMPARE(figure.feet({1, 0}), QPointF(90, 170));
        QCOMPARE(figure.feet({4, 0}), QPointF(90, 140));
        QVERIFY(SheetSurvey(SheetSurvey::Bounds()).isBlank());
    }

    void closenessLevelsStartAtTheirPoints()
    {
        QList<int> levels;
        for (const int points : {0, 59, 60, 199, 200, 500, 999, 1000})
            levels << closenessLevel(points);
        QCOMPARE(levels, (QList{1, 1, 2, 2, 3, 4, 4, 5}));
    }

    void namesStayWholeAndOnOneLine()
    {
        QCOMPARE(singleLine(" a\n\x1b[2Jb\t"), "a [2Jb");
        QCOMPARE(shortened("ab🐈c", 3), "ab🐈");
        QVERIFY(sameWords("Cre\u0300me", "CRÈME"));
    }

    void aCharacterIsWhatAPersonSees()
    {
        for (const QString one : {"x", "🐈", "e\u0301", "🇰🇷", "👍🏽", "1\uFE0F\u20E3", "\u1112\u1161\u11AB",
                                  "👩🏽\u200D❤\uFE0F\u200D💋\u200D👨🏿", "👨\u200D👩\u200D👧"}) {
            QCOMPARE(characterCount(one.repeated(80)), 80);
            QCOMPARE(shortened(one.repeated(81), 80), one.repeated(80));
            QCOMPARE(shortened(one, 0), "");
            QCOMPARE(visibleLine(one), one);
        }
        QCOMPARE(characterCount({}), 0);
    }

    void anEndlessCharacterIsOverTheLimit()
    {
        const QString endless = 'a' + QString("\U000E0100").repeated(5000);
        QCOMPARE(characterCount(endless), 626);
        QCOMPARE(shortened(endless, 80), endless.left(1279));
    }

    void whatCannotBeSeenIsNoLine()
    {
        for (const QString blank : {"\u200B", "\u200D \u2060", "\uFEFF", "\u3164", "\u115F\u1160", "\uFFA0", "\u2800",
                                    "\uFE0F", "\U000E0100", "\U000E0041", "\u00AD", "\u034F", "\u200F", "\u3000\x01"}) {
            QCOMPARE(visibleLine(blank), "");
            QCOMPARE(visibleLine('a' + blank + 'b'), singleLine('a' + blank + 'b'));
        }
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "RulesTest.moc"
