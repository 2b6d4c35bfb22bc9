#!/usr/bin/env bash
# Installs what is missing, builds into build/, and makes the .deb in build/package/.
set -euo pipefail

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
"$root/packaging/install-packages.sh" app deb
"$root/packaging/build.sh" -DPETYARD_TESTS=OFF
# The package's folders take their permissions from the mask.
umask 022
cpack --config "$root/build/CPackConfig.cmake"
