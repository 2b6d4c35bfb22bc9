#include "chat/Repertoire.h"
#include "support/Scratch.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace petyard;
using namespace petyard::testing;

namespace {

const QStringList languages{"en", "zh", "ja", "ko"};

/// The topics that only answer a feeling or make small talk count as `other`.
QString labelOf(const Meaning& meaning, const QSet<QString>& labels)
{
    const QString topic =
        meaning.topic.endsWith("likes") && meaning.topic.startsWith("tell-") ? meaning.topic.chopped(1) : meaning.topic;
    return labels.contains(topic) ? topic : "other";
}

} // namespace

class UnderstandingTest : public QObject {
    Q_OBJECT

private slots:
    void wordingsThatAnotherWroteAreUnderstood_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("leastPercent");
        for (const QString& language : languages) {
            QTest::newRow(qPrintable("tuning " + language)) << "tuning" << language << 90;
            QTest::newRow(qPrintable("held out " + language)) << "held-out" << language << 60;
        }
    }
    void wordingsThatAnotherWroteAreUnderstood()
    {
        QFETCH(QString, file);
        QFETCH(QString, language);
        QFETCH(int, leastPercent);
        const Result<Repertoire> lines = Repertoire::load(m_scratch.folders().lines(), QLocale(language));
        QList<QStringList> rows;
        QSet<QString> labels;
        for (const QString& line :
             QString::fromUtf8(readBytes(PETYARD_FIXTURES "/../chat/wordings/" + file + ".tsv")).split('\n')) {
            if (line.startsWith(language + '\t'))
                labels.insert(rows.emplace_back(line.split('\t'))[1]);
        }
        QCOMPARE(rows.size(), 96);
        qsizetype right = 0;
        qsizetype mistaken = 0;
        for (const QStringList& row : std::as_const(rows)) {
            const Meaning meaning = lines->meaningOf(row[2], {}, {2026, 4, 25});
            const QString label = labelOf(meaning, labels);
            const bool isRight = label == row[1] && meaning.what.contains(row.value(3), Qt::CaseInsensitive);
            right += isRight ? 1 : 0;
            mistaken += !isRight && label != "other" ? 1 : 0;
            if (!isRight && file == "tuning")
                qInfo().noquote() << row.join(" | ") << "->" << meaning.topic << meaning.what;
        }
        qInfo("%lld right, %lld taken for another request or fact", right, mistaken);
        QVERIFY(100 * right >= leastPercent * rows.size());
        QVERIFY(10 * mistaken <= rows.size());
    }

    void everyOfferedReplyIsUnderstoodAndEveryTopicHasLines()
    {
        static const QRegularExpression placeholder(R"(\{[a-z-]+\})");
        QStringList englishShape;
        for (const QString& language : languages) {
            const Result<Repertoire> lines = Repertoire::load(m_scratch.folders().lines(), QLocale(language));
            const QJsonDocument json =
                QJsonDocument::fromJson(readBytes(m_scratch.folders().lines() + '/' + language + ".json"));
            QStringList replies = json["suggestions"].toVariant().toStringList();
            QSet<QString> answered{"birthday-today", "birthday-tomorrow"};
            for (const QJsonValue group : json["lines"].toArray()) {
                replies += group["replies"].toVariant().toStringList();
                answered.insert(group["topic"].toString());
            }
            for (const QJsonValue topic : json["topics"].toArray()) {
                QVERIFY2(answered.contains(topic["id"].toString()), qPrintable(topic["id"].toString()));
                for (const QString& pattern :
                     topic["patterns"].toVariant().toStringList() + QStringList{topic["unless"].toString()})
                    QVERIFY2(QRegularExpression(pattern).isValid(), qPrintable(pattern));
            }
            QStringList shape;
            for (const QString& reply : std::as_const(replies))
                shape.append(lines->meaningOf(reply).topic);
            for (const QJsonValue letter : json["letters"].toArray()) {
                shape.append(letter["id"].toString());
                QVERIFY(!letter["text"].toString().contains(placeholder));
            }
            englishShape = englishShape.isEmpty() ? shape : englishShape;
            QCOMPARE(shape, englishShape);
            QVERIFY2(!shape.contains("any") && !shape.contains("question"), qPrintable(shape.join(' ')));
        }
    }

    void birthdaysAreReadAsPeopleWriteThem()
    {
        const QMap<QString, QString> days{{"4 March", "03-04"},         {"March 4th", "03-04"},
                                          {"the 29th of feb", "02-29"}, {"1990-03-04", "03-04"},
                                          {"25/12", "12-25"},           {"12/25", "12-25"},
                                          {"３月４日", "03-04"},        {"十二月二十五号", "12-25"},
                                          {"3월 4일", "03-04"},         {"3/4", ""},
                                          {"31 February", ""},          {"soon", ""}};
        for (const auto& [text, day] : days.asKeyValueRange())
            QCOMPARE(text + ' ' + birthdayIn(text), text + ' ' + day);
    }

    void aFeelingIsNeverTakenForANameOrALiking()
    {
        const Result<Repertoire> lines = Repertoire::load(m_scratch.folders().lines(), QLocale::English);
        const QMap<QString, QString> topics{{"I'm Sad", "sad"},
                                            {"I hate my life", "sad"},
                                            {"I love you", "love"},
                                            {"I hate you", "insult"},
                                            {"no", "no"},
                                            {"hello", "greeting"},
                                            {"my name is Sam and I want to die", "distress"},
                                            {"Sam", "tell-name"}};
        for (const auto& [message, topic] : topics.asKeyValueRange())
            QCOMPARE(lines->meaningOf(message, "What shall I call you?").topic, topic);
        QCOMPARE(lines->meaningOf("Sam").topic, "any");
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(UnderstandingTest)
#include "UnderstandingTest.moc"
