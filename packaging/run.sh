#!/usr/bin/env bash
# Installs what is missing, builds into build/, and opens Petyard. Arguments go to the petyard command.
set -euo pipefail

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
"$root/packaging/install-packages.sh" app
"$root/packaging/build.sh" -DPETYARD_TESTS=OFF
exec "$root/build/bin/petyard" "$@"
