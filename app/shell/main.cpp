#include "core/Language.h"
#include "petfile/Writing.h"
#include "shell/Launch.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    petyard::surviveFileSizeLimit();
    // Translators need the application object, which launch makes.
    qAddPreRoutine([] { petyard::installTranslators(); });
    return petyard::launch(argc, argv);
}
