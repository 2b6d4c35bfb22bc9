#include "petfile/JsonEdit.h"

#include <QRandomGenerator>
#include <QTest>

using namespace petyard;

namespace {

Json anyJson(QRandomGenerator& random, int depth)
{
    const int kind = random.bounded(depth > 0 ? 5 : 2);
    Json json = kind == 0 ? Json(random.bounded(3))
                          : (kind == 1 ? Json("a\\\"//],") : (kind == 2 ? Json::array() : Json::object()));
    for (int count = json.is_structured() ? random.bounded(4) : 0; count > 0; --count)
        (json.is_array() ? json.emplace_back() : json[std::to_string(random.bounded(4))]) = anyJson(random, depth - 1);
    return json;
}

} // namespace

class JsonEditTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatDiffersChanges()
    {
        const QByteArray before =
            "\xef\xbb\xbf// Mine\r\n{\r\n\t\"a\": [1,  2], /* b */\r\n\t\"c\": 1.50 // last\r\n}\r\n";
        const Json old = *parseJsonObject(before, {});
        Json wanted = old;
        wanted["a"].push_back(3);
        wanted["d"]["e"] = true;
        const QByteArray after = editedJson(before, wanted);
        QCOMPARE(after, "\xef\xbb\xbf// Mine\r\n{\r\n\t\"a\": [1,  2, 3], /* b */\r\n\t\"c\": 1.50, // "
                        "last\r\n\t\"d\": {\r\n\t\t\"e\": true\r\n\t}\r\n}\r\n");
        QCOMPARE(editedJson(after, old), before);
    }

    void anyEditSaysWhatWasWanted()
    {
        QRandomGenerator random(19);
        for (int round = 0; round < 2000; ++round) {
            QByteArray text = QByteArray::fromStdString(Json{{"k", anyJson(random, 3)}}.dump(round % 3 - 1));
            text.replace("\n", round % 2 == 0 ? " // note\n" : "\n").replace("[", round % 5 == 0 ? "[/**/" : "[");
            const Json wanted{{"k", anyJson(random, 3)}};
            const QByteArray edited = editedJson(text, wanted);
            const Checked<Json> read = parseJsonObject(edited, {});
            QVERIFY2(read && nlohmann::json(*read) == nlohmann::json(wanted), qPrintable(text + "\n" + edited));
        }
    }
};

QTEST_GUILESS_MAIN(JsonEditTest)
#include "JsonEditTest.moc"
