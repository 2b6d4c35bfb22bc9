#include "petfile/JsonEdit.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace petyard {
namespace {

/// A member of an object, or an element of a list, with the spacing and the comments around it.
struct JsonPiece {
    QString before;
    QString key; ///< With its colon.
    QString value;
    QString after;
    bool hadComma = false;
};

Json parsedPiece(const QString& text)
{
    return Json::parse(text.toStdString(), nullptr, true, /*ignore_comments=*/true);
}

QString withoutTrailingSpace(QString text)
{
    while (!text.isEmpty() && text.back().isSpace())
        text.chop(1);
    return text;
}

/// Takes valid JSON apart, from left to right.
class JsonScanner {
public:
    explicit JsonScanner(const QString& text, qsizetype at = 0) : m_text(text), m_at(at) {}

    QString blank()
    {
        const qsizetype start = m_at;
        while (peek().isSpace() || peek() == '/') {
            const QString end = peek().isSpace() ? QString() : (m_text[m_at + 1] == '*' ? "*/" : "\n");
            const qsizetype found = end.isEmpty() ? m_at + 1 : m_text.indexOf(end, m_at + 2);
            m_at = found < 0 ? m_text.size() : found + end.size();
        }
        return m_text.mid(start, m_at - start);
    }

    QString value()
    {
        const qsizetype start = m_at;
        if (take('"')) {
            while (!take('"'))
                m_at += peek() == '\\' ? 2 : 1;
        } else if (peek() == '{' || peek() == '[') {
            pieces();
        } else {
            while (peek().isLetterOrNumber() || QStringView(u"+-.").contains(peek()))
                ++m_at;
        }
        return m_text.mid(start, m_at - start);
    }

    /// Of the object or list that begins here. One more piece at the end has only what lies before the bracket.
    QList<JsonPiece> pieces()
    {
        const bool isObject = m_text[m_at++] == '{';
        QList<JsonPiece> found{{blank()}};
        while (!take(isObject ? '}' : ']')) {
            JsonPiece& piece = found.last();
            if (isObject) {
                piece.key = value();
                piece.key += blank();
                piece.key += m_text[m_at++];
                piece.key += blank();
            }
            piece.value = value();
            const QString between = blank();
            piece.hadComma = take(',');
            piece.after = piece.hadComma ? between : withoutTrailingSpace(between);
            const QString next = piece.hadComma ? blank() : between.mid(piece.after.size());
            found.append(JsonPiece{next});
        }
        return found;
    }

private:
    QChar peek() const { return m_at < m_text.size() ? m_text[m_at] : QChar(); }

    bool take(char wanted)
    {
        const bool isThere = peek() == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    const QString& m_text;
    qsizetype m_at;
};

class JsonEditor {
public:
    explicit JsonEditor(const QString& whole) : m_lineEnd(whole.contains("\r\n") ? "\r\n" : "\n")
    {
        static const QRegularExpression firstIndent("\n([ \t]+)\"");
        const QRegularExpressionMatch indented = firstIndent.match(whole);
        m_step = indented.hasMatch() ? indented.captured(1) : "  ";
    }

    /// `indent` is that of the line on which the value begins.
    QString edited(const QString& text, const Json& wanted, const QString& indent) const
    {
        const Json old = parsedPiece(text);
        if (old == wanted)
            return text;
        if (!old.is_structured() || old.type() != wanted.type())
            return written(wanted, indent);
        QList<JsonPiece> pieces = JsonScanner(text).pieces();
        QString closing = pieces.takeLast().before;
        const QString inner = indent + m_step;
        const bool isOnOneLine = !pieces.isEmpty() && !text.contains('\n');
        const QString lead = isOnOneLine ? " " : m_lineEnd + inner;
        QString comments; // Of what has gone.
        if (pieces.isEmpty())
            comments = withoutTrailingSpace(std::exchange(closing, m_lineEnd + indent));

        QList<JsonPiece> kept;
        const auto keep = [&](JsonPiece piece) {
            if (!comments.isEmpty() && !isOnOneLine && !piece.before.contains('\n'))
                piece.before.prepend(lead);
            piece.before.prepend(std::exchange(comments, {}));
            kept.append(piece);
        };
        const auto add = [&](const QString& key, const Json& value) {
            keep({lead, key, isOnOneLine ? QString::fromStdString(value.dump()) : written(value, inner)});
        };
        size_t next = 0;
        for (qsizetype index = 0; index < pieces.size(); ++index) {
            JsonPiece piece = pieces[index];
            const Json* value = nullptr;
            if (wanted.is_object()) {
                const auto found = wanted.find(parsedPiece(JsonScanner(piece.key).value()).get<std::string>());
                value = found == wanted.end() ? nullptr : &*found;
            } else if (const std::optional<size_t> match = successorOf(old, index, wanted, next)) {
                for (; next < *match; ++next)
                    add({}, wanted[next]);
                value = &wanted[next++];
            }
            if (value == nullptr) {
                comments += withoutTrailingSpace(piece.before) + withoutTrailingSpace(piece.after);
                continue;
            }
            piece.value = edited(piece.value, *value, inner);
            keep(piece);
        }
        for (; wanted.is_array() && next < wanted.size(); ++next)
            add({}, wanted[next]);
        for (const auto& entry : wanted.items()) {
            if (wanted.is_object() && !old.contains(entry.key()))
                add(QString::fromStdString(Json(entry.key()).dump()) + ": ", entry.value());
        }
        if (!comments.isEmpty() && !isOnOneLine && !closing.contains('\n'))
            closing = m_lineEnd + indent;
        return text.front() + joined(kept) + comments + (kept.isEmpty() && comments.isEmpty() ? QString() : closing) +
               text.back();
    }

private:
    /// Which of the wanted elements, from `next` on, an old one has become.
    static std::optional<size_t> successorOf(const Json& old, qsizetype index, const Json& wanted, size_t next)
    {
        const auto rest = wanted.begin() + static_cast<std::ptrdiff_t>(next);
        if (const auto same = std::find(rest, wanted.end(), old[static_cast<size_t>(index)]); same != wanted.end())
            return same - wanted.begin();
        const bool isChanged = rest != wanted.end() && std::find(old.begin() + index, old.end(), *rest) == old.end();
        return isChanged ? std::optional(next) : std::nullopt;
    }

    static QString joined(const QList<JsonPiece>& pieces)
    {
        QString text;
        for (const JsonPiece& piece : pieces) {
            const QString comma = &piece == &pieces.last() ? "" : ",";
            text +=
                piece.before + piece.key + piece.value + (piece.hadComma ? piece.after + comma : comma + piece.after);
        }
        return text;
    }

    QString written(const Json& value, const QString& indent) const
    {
        return QString::fromStdString(value.dump(static_cast<int>(m_step.size()), m_step.front().toLatin1()))
            .replace('\n', m_lineEnd + indent);
    }

    QString m_lineEnd;
    QString m_step;
};

} // namespace

QByteArray editedJson(const QByteArray& original, const Json& wanted)
{
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(original, u'{').value_or(QStringConverter::Utf8))(original);
    JsonScanner scanner(text);
    const QString before = scanner.blank();
    const QString value = scanner.value();
    const QByteArray mark = "\xef\xbb\xbf";
    return (original.startsWith(mark) ? mark : QByteArray()) +
           (before + JsonEditor(text).edited(value, wanted, {}) + scanner.blank()).toUtf8();
}

} // namespace petyard
