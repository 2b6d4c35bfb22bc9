#include "home/chat/Conversations.h"
#include "support/Scratch.h"

#include <fcntl.h>
#include <unistd.h>

using namespace petyard;
using namespace petyard::testing;

namespace {

/// Clover, who talks through a script that stands in for the command. `tests/clients` tries the real ones.
struct SignedIn : Household {
    explicit SignedIn(const QByteArray& script, const QString& type = "claude")
    {
        const QString program = scratch.path("bin/" + type);
        writeBytes(program, "#!/bin/sh\n" + script);
        QFile::setPermissions(program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("PATH", scratch.path("bin").toUtf8() + ":/usr/bin:/bin");
        run("provider", {"add", "Mine"}, {{"type", type}, {"model", "-m x"}});
        run("set", {id, "provider=Mine"});
    }

    QString id = invite("clover");
};

} // namespace

class CommandChatTest : public QObject {
    Q_OBJECT

private slots:
    void theWordsGoInOnStdinOnly()
    {
        const SignedIn house(
            "cat > ~/input; printf '%s\\n' \"$@\" \"$PETYARD_NO_HOOKS\" $(ls -A) > ~/words; echo ' Grüß dich '");
        const Reply reply = house.run("chat", {house.id, "$(touch x) @/etc/passwd"});
        QCOMPARE(reply.value["text"], "Grüß dich");
        const QByteArray input = readBytes(house.scratch.path("input"));
        const QByteArray words = readBytes(house.scratch.path("words"));
        QVERIFY(input.contains("Clover") && input.contains("$(touch x) \\u0040/etc/passwd"));
        QVERIFY(!words.contains("touch") && !words.contains("Clover"));
        QVERIFY(words.contains("--tools\n\n") && words.endsWith("--model=-m x\n1\n"));
    }

    void aFailureIsNamedAndNothingIsSaved()
    {
        const SignedIn house("echo 'Error: not signed in' >&2; echo '  at main.js' >&2; exit 41", "gemini");
        QCOMPARE(house.run("chat", {house.id, "Hi"}).error,
                 "gemini failed with code 41. It says: Error: not signed in");
        qputenv("PATH", "/nowhere");
        QVERIFY(house.run("chat", {house.id, "Hi"}).error.contains("not on the PATH"));
        QCOMPARE(house.run("history", {house.id}).value, QJsonValue(QJsonArray()));
        QCOMPARE(house.run("provider", {"add", "Keyed"}, {{"type", "codex"}, {"key", "abc"}}).code, Reply::Refused);
    }

    void stoppingEndsItsChildrenAndKeepsWhatCame()
    {
        const SignedIn house("mkfifo ~/pipe; (exec 3<> ~/pipe; echo Once upon; sleep 100; true) & wait");
        std::optional<Reply> reply;
        execute({house.home.get(), nullptr, {"chat", {house.id, "A story"}, {}}, [&reply](const Reply& given) {
                     reply = given;
                 }});
        QTRY_COMPARE(house.home->conversations().talkOf(house.id)->call->text(), "Once upon");
        // Opening it for writing succeeds only while someone holds it.
        const auto isHeld = [&house] {
            const int pipe = ::open(qPrintable(house.scratch.path("pipe")), O_WRONLY | O_NONBLOCK);
            return pipe >= 0 && ::close(pipe) == 0;
        };
        QVERIFY(isHeld());
        house.run("chat", {house.id}, {{"stop", true}});
        QVERIFY(reply && reply->value["cutShort"].toBool());
        QTRY_VERIFY(!isHeld());
    }

    void anEndlessReplyIsCut()
    {
        const SignedIn house("yes meow");
        QVERIFY(house.run("chat", {house.id, "Hi"}).error.contains("16000"));
    }
};

QTEST_GUILESS_MAIN(CommandChatTest)
#include "CommandChatTest.moc"
