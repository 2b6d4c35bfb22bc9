#include "core/Language.h"
#include "petfile/Writing.h"
#include "shell/Launch.h"

#include <QCoreApplication>
#include <QFont>

namespace {

void followSystemLanguage()
{
    petyard::installTranslators();
    // Left to itself, fontconfig goes by LANG alone, and may give Chinese text the Japanese forms.
    if (const QString regional = petyard::regionalFontFamily(); !regional.isEmpty()) {
        for (const char* family : {"Quicksand", "Quicksand Medium"})
            QFont::insertSubstitution(family, regional);
    }
}

} // namespace

int main(int argc, char** argv)
{
    petyard::surviveFileSizeLimit();
    // Translators need the application object, which launch makes.
    qAddPreRoutine(followSystemLanguage);
    return petyard::launch(argc, argv);
}
