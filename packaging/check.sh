#!/usr/bin/env bash
# Makes the .deb from build/ as it stands, and checks it and cmake --install. It compiles and installs nothing.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/.."
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
umask 022
export HOME="$scratch/home" PETYARD_DATA="$scratch/data"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_CACHE_HOME

fail() {
    echo "$1" >&2
    exit 1
}

echo "cmake --install"
DESTDIR="$scratch/staged" cmake --install build --prefix /opt/petyard >/dev/null
staged="$scratch/staged/opt/petyard"
[[ -z "$(find "$staged" -type l)" ]] || fail "A link was installed in place of a file."
diff <(ls build/share/petyard) <(ls "$staged/share/petyard") || fail "The build and the installation differ."
[[ -x "$staged/libexec/petyard/petyard-sound" ]] || fail "The sound player was not installed."
"$staged/bin/petyard" market invite "$scratch/market" >/dev/null || fail "The installed market does not work."
"$staged/bin/petyard" invite aria-mini >/dev/null
"$staged/bin/petyard" import packaging/desktop/icons/128.png >/dev/null || fail "The installed converter does not work."

echo "cpack"
cpack --config build/CPackConfig.cmake -B "$scratch/package" >/dev/null
deb="$(echo "$scratch"/package/petyard_*.deb)"
dpkg-deb --extract "$deb" "$scratch/unpacked"
share="$scratch/unpacked/usr/share"
export PATH="$scratch/unpacked/usr/bin:$PATH"

version="$(dpkg-deb --field "$deb" Version)"
grep -qF "petyard ($version)" packaging/debian/changelog || fail "The changelog lacks version $version."
grep -qF "<release version=\"$version\"" "$share"/metainfo/*.xml || fail "The metainfo lacks version $version."

echo "desktop-file-validate, appstreamcli"
desktop-file-validate "$share/applications/petyard.desktop"
appstreamcli validate --no-net "$share"/metainfo/*.xml

echo "man page and completions"
complete_in_bash() {
    bash -c 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _petyard "$1" "${@: -1}" "${@: -2:1}"
             printf "%s\n" "${COMPREPLY[@]}"' "$share/bash-completion/completions/petyard" petyard "$@"
}
complete_in_fish() {
    # shellcheck disable=SC2016 # These are fish's variables.
    fish --no-config -c 'source $argv[1]; complete -C "$argv[2]"' "$share/fish/vendor_completions.d/petyard.fish" \
        "petyard $*" | cut -f 1
}
complete_in_zsh() {
    # Outside a line editor, the functions that take the matches are stand-ins that print them.
    # shellcheck disable=SC2016 # These are zsh's variables.
    zsh -f -c '_describe() { print -l ${candidates%%:*} }; _wanted() { print -l -- ${(M)candidates:#$PREFIX*} }
               words=("$@"); CURRENT=$#; PREFIX=$words[-1]; file=$0; () { source $file }' \
        "$share/zsh/vendor-completions/_petyard" petyard "$@"
}
verbs="$(petyard --help | sed -n 's/^  \([a-z][a-z-]*\).*/\1/p' | sort)"
page="$(MANWIDTH=200 LC_ALL=C man --local-file "$share/man/man1/petyard.1.gz")"
[[ "$(sed -n '/^COMMANDS/,/^OPTIONS/s/^ \{7\}\([a-z][a-z-]*\).*/\1/p' <<<"$page" | sort)" == "$verbs" ]] ||
    fail "The man page and --help list different commands."
for shell in bash zsh fish; do
    [[ "$("complete_in_$shell" '' | sort)" == "$verbs" ]] || fail "$shell and --help list different commands."
    [[ "$("complete_in_$shell" open m)" == mini ]] || fail "$shell does not complete a choice."
    [[ "$("complete_in_$shell" invite pip --n)" == --name ]] || fail "$shell does not complete an option."
    [[ "$("complete_in_$shell" say --friend Ar)" == Aria*Mini ]] || fail "$shell does not complete a friend."
done

echo "lintian"
lintian --allow-root --fail-on error,warning "$deb"
echo "The package passed."
