#!/usr/bin/env bash
# Installs what is missing from the named sections of packages.txt.
set -euo pipefail

list="$(dirname "${BASH_SOURCE[0]}")/packages.txt"
wanted=()
want_section() {
    local names name
    read -r -a names <<<"$(awk -v want="[$1]" '/^\[/ { on = $1 == want; next } on && !/^#/' "$list" | xargs)"
    if ((${#names[@]} == 0)); then
        echo "There is no section [$1] in $list." >&2
        exit 2
    fi
    for name in "${names[@]}"; do
        if [[ "$name" == +* ]]; then want_section "${name#+}"; else wanted+=("$name"); fi
    done
}
for section in "$@"; do
    want_section "$section"
done

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of: ${wanted[*]#*:}" >&2
    exit 0
fi

missing=()
for name in "${wanted[@]}"; do
    if [[ "$name" == *:* ]]; then
        command -v "${name%:*}" >/dev/null && continue
        name="${name#*:}"
    fi
    [[ "$(dpkg-query -W -f='${db:Status-Status}\n' "$name" 2>/dev/null | sort -u)" == installed ]] || missing+=("$name")
done
((${#missing[@]} > 0)) || exit 0

echo "Installing: ${missing[*]}"
as_root=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    echo "That needs root, so apt-get runs through sudo. Nothing else does."
    as_root=(sudo)
fi
"${as_root[@]}" apt-get update
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
