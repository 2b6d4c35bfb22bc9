#!/usr/bin/env bash
# Friends under real compositors and window managers, nested in Xvfb, with the build in build/.
# Arguments go to unittest, such as -k Gnome.
set -euo pipefail

here="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
"$here/../../packaging/install-packages.sh" compositors
PATH="${PETYARD_BUILD:-$here/../../build}/bin:$PATH" exec xvfb-run -a -s "-screen 0 1400x800x24 -noreset" \
    /usr/bin/python3 -B -m unittest discover -v -s "$here" "$@"
