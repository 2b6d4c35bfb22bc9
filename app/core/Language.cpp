#include "core/Language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <atomic>

namespace petyard {
namespace {

struct Translation {
    QLocale::Language language;
    const char* code;
    const char* fontFamily;
};

constexpr std::array translations{Translation{QLocale::Chinese, "zh_CN", "Noto Sans CJK SC"},
                                  Translation{QLocale::Japanese, "ja", "Noto Sans CJK JP"},
                                  Translation{QLocale::Korean, "ko", "Noto Sans CJK KR"}};
constexpr auto translatorName = "petyard-translator";
/// Workers read it.
std::atomic<QLocale::Language> spokenLanguage = QLocale::English;

/// By the language alone, as the chat's repertoire is chosen, so that the two agree.
const Translation* translationFor(const QLocale& locale)
{
    const auto* found = std::ranges::find(translations, locale.language(), &Translation::language);
    return found == translations.end() ? nullptr : found;
}

void installTranslator(const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(translatorName);
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslators(const QLocale& locale)
{
    spokenLanguage = locale.language();
    qDeleteAll(qApp->findChildren<QTranslator*>(translatorName, Qt::FindDirectChildrenOnly));
    if (const Translation* translation = translationFor(locale)) {
        installTranslator(QString("qtbase_") + translation->code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installTranslator(QString("petyard_") + translation->code, ":/translations");
    }
}

QLocale spokenLocale()
{
    return {spokenLanguage};
}

QString regionalFontFamily(const QLocale& locale)
{
    const Translation* translation = translationFor(locale);
    return translation != nullptr ? translation->fontFamily : QString();
}

} // namespace petyard
