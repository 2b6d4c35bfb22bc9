#include "shell/Launch.h"

int main(int argc, char** argv)
{
    return petyard::launch(argc, argv);
}
