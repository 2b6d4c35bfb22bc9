#pragma once

#include <QLocale>

namespace petyard {

/// Makes Petyard and Qt's own dialogs speak the locale's language, or English if there is no translation into it.
/// It replaces the translators of an earlier call. Text that is already made stays as it is.
void installTranslators(const QLocale& locale = {});

/// The locale of the last such call, for a helper program to speak too.
QLocale spokenLocale();

/// The font whose Han characters have the forms that the locale's readers expect. Empty where the system may choose.
QString regionalFontFamily(const QLocale& locale = {});

} // namespace petyard
