#!/usr/bin/env bash
# Installs what is missing, builds into build/, and runs every suite. Arguments go to ctest, such as -R Import.
set -euo pipefail

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
"$root/packaging/install-packages.sh" app tests
"$root/packaging/build.sh" -DPETYARD_TESTS=ON ${CI:+-DPETYARD_WERROR=ON}
"$root/tests/agents/mcp-client/install.sh" "$root/build/tests/mcp-client"
exec ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel 2 "$@"
