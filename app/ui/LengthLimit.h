#pragma once

#include <QValidator>
#include <QtQml/qqmlregistration.h>

namespace petyard {

/// A field's `maximumLength`, in the characters that the commands count and not in UTF-16 units.
class LengthLimit : public QValidator {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int characters MEMBER m_characters NOTIFY charactersChanged REQUIRED)

public:
    using QValidator::QValidator;

    State validate(QString& text, int& cursor) const override;

signals:
    void charactersChanged();

private:
    int m_characters = std::numeric_limits<int>::max();
};

} // namespace petyard
