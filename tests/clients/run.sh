#!/usr/bin/env bash
# Drives the real coding agents against a mock model on this machine, with the build in build/.
# It installs them from npm (1.4 GB). Arguments go to unittest, such as -k Codex.
set -euo pipefail

here="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
build="${PETYARD_BUILD:-$here/../../build}"
"$here/../../packaging/install-packages.sh" tests
mkdir -p "$build/clients"
if ! cmp -s "$here/package-lock.json" "$build/clients/installed-lock.json"; then
    cp "$here/package.json" "$here/package-lock.json" "$build/clients"
    # Their install scripts put each one's own binary in place.
    (cd "$build/clients" && npm ci --no-audit --no-fund)
    cp "$here/package-lock.json" "$build/clients/installed-lock.json"
fi
PATH="$build/bin:$build/clients/node_modules/.bin:$PATH" exec python3 -B -m unittest discover -v -s "$here" "$@"
