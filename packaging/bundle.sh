#!/usr/bin/env bash
# Makes build/package/petyard-VERSION-linux-ARCH.tar.gz: a folder that runs from anywhere, and carries Qt and the rest.
# Build it on Debian 12, whose glibc is then the oldest that it runs on. A built folder may be named in place of build/.
set -euo pipefail

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"
build="$(realpath -m "${1:-$root/build}")"
"$root/packaging/install-packages.sh" app bundle
(($#)) || "$root/packaging/build.sh"

version="$("$build/bin/petyard" --version | cut -d ' ' -f 2)"
name="petyard-$version-linux-$(uname -m)"
stage="$build/package/$name"
rm -rf "$stage"
cmake --install "$build" --prefix "$stage" --strip >/dev/null
mkdir -p "$stage"/{lib,share/petyard/fonts,share/licenses}
qt() { /usr/lib/qt6/bin/qtpaths6 --query "QT_INSTALL_$1"; }
carried=()

# Copies files of this system, by their paths below a folder, into a folder of the bundle.
carry() {
    local from="$1" into="$stage/$2" file
    shift 2
    for file in "$@"; do
        install -D -m 644 "$file" "$into/${file#"$from"/}"
        carried+=("$file")
    done
}

plugins="$(qt PLUGINS)" qml="$(qt QML)" translations="$(qt TRANSLATIONS)" libraries="$(qt LIBS)"
carry "$plugins" plugins "$plugins"/{platforms/libq{xcb,wayland-generic,offscreen},imageformats/libq{gif,jpeg,svg}}.so \
    "$plugins"/{sqldrivers/libqsqlite,tls/libqopensslbackend,platformthemes/libqxdgdesktopportal}.so \
    "$plugins"/{platforminputcontexts/lib{compose,ibus}*,wayland-{shell-integration/libxdg-shell,decoration-client/*}}.so
for module in QtQml{,/Models,/WorkerScript} QtQuick{,/Layouts,/Templates,/Window}; do
    carry "$qml" qml "$qml/$module"/{qmldir,*.so}
done
carry "$translations" translations "$translations"/qtbase_{zh_CN,ja,ko}.qm
carry /usr/share/fonts/truetype/quicksand share/petyard/fonts /usr/share/fonts/truetype/quicksand/*.ttf
# These are opened by name while it runs.
carry "$libraries" lib "$libraries"/lib{ssl.so.3,crypto.so.3,secret-1.so.0}

# The C and C++ runtimes stay the system's: they are newer there, and glibc cannot be mixed.
system='/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv|util|anl|stdc\+\+|gcc_s))\.so'
programs() { find "$stage" -type f \( -name '*.so*' -o -path '*/bin/*' -o -path '*/libexec/*' \) -print0; }
while read -r library; do
    carry "$(dirname "$library")" lib "$library"
done < <(programs | xargs -0 ldd | awk '$2 == "=>" && $3 ~ /^\// { print $3 }' | sort -u | grep -Ev "$system")
programs | while read -r -d '' file; do
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to "$(dirname "$file")" "$stage/lib")" "$file"
done
printf '[Paths]\nPrefix=..\n' >"$stage/bin/qt.conf"
printf '[Paths]\nPrefix=../..\n' >"$stage/libexec/petyard/qt.conf"
echo "$version" >"$stage/share/petyard/bundle"
ln -s bin/petyard "$stage/petyard"

# Debian has each library's terms and source under the name of its package.
for file in "${carried[@]}"; do
    real="$(realpath "$file")"
    { dpkg -S "$real" 2>/dev/null || dpkg -S "${real#/usr}"; } | cut -d : -f 1
done | sort -u | while read -r package; do
    install -m 644 "/usr/share/doc/$package/copyright" "$stage/share/licenses/$package"
    dpkg-query -W -f '${Package} ${Version}, source ${source:Package}\n' "$package"
done >"$stage/share/licenses/PACKAGES"
cp -rL /usr/share/common-licenses "$stage/share/licenses/"
install -m 644 "$root/packaging/bundle-readme.txt" "$stage/README.txt"

tar -C "$build/package" --owner 0 --group 0 -czf "$stage.tar.gz" "$name"
rm -rf "$stage"
echo "$stage.tar.gz"
