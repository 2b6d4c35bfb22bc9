#include "ui/LengthLimit.h"

#include "core/Text.h"

namespace petyard {

QValidator::State LengthLimit::validate(QString& text, int& cursor) const
{
    if (characterCount(text) > m_characters) {
        // What was just typed or pasted ends at the cursor, and that is what gives way.
        const QString after = firstCharacters(text.mid(cursor), m_characters);
        const QString before = firstCharacters(text.left(cursor), m_characters - characterCount(after));
        text = before + after;
        cursor = static_cast<int>(before.size());
    }
    return Acceptable;
}

} // namespace petyard
