#!/usr/bin/env bash
# Installs the official MCP client into the given folder, unless that already has this lock file's packages.
set -euo pipefail

here="$(dirname "${BASH_SOURCE[0]}")"
folder="$1"
cmp -s "$here/package-lock.json" "$folder/node_modules/installed-lock.json" && exit 0
mkdir -p "$folder"
cp "$here/package.json" "$here/package-lock.json" "$folder"
(cd "$folder" && npm ci --ignore-scripts --no-audit --no-fund)
cp "$here/package-lock.json" "$folder/node_modules/installed-lock.json"
