#pragma once

#include "chat/ModelCall.h"

#include <QProcess>
#include <QStringDecoder>
#include <QTemporaryFile>

namespace petyard {

/// A reply from the `claude`, `codex` or `gemini` command that the user is signed in to. The conversation goes in on
/// stdin. The command has no tools, runs in an empty folder, and does not show as an agent at work.
class CommandCall final : public ModelCall {
    Q_OBJECT

public:
    CommandCall(const Provider& provider, QObject* parent);
    ~CommandCall() override { hangUp(); }

    void chat(const QJsonArray& messages) override;
    void listModels() override;
    QString text() const override { return m_text.trimmed(); }

private:
    Error silenceFault() const override;
    void hangUp() override;

    void begin();
    void start(const QStringList& arguments, const QByteArray& input);
    void ask(const QStringList& mcpServers);
    void read();
    void conclude(int code, QProcess::ExitStatus status);

    QByteArray m_prompt;
    QTemporaryFile m_policy;
    QProcess m_process;
    bool m_isListingServers = false;
    QStringDecoder m_decode{QStringDecoder::Utf8};
    QString m_text;
    QByteArray m_complaints; ///< The end of its stderr.
};

} // namespace petyard
