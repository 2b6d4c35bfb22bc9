#!/usr/bin/env bash
# What a new user does with the installed app. prove.sh runs this in its root, where there are few tools to look with.
set -euo pipefail

export LANG=C.UTF-8 XDG_RUNTIME_DIR="$HOME/run"
install -d -m 700 "$XDG_RUNTIME_DIR"
cd
prefix=/usr plugins=(/usr/lib/*/qt6/plugins)
for bundle in "$HOME"/petyard-*-linux-*; do
    [[ ! -d "$bundle" ]] || prefix="$bundle" plugins=("$bundle/plugins")
done
PATH="$prefix/bin:$PATH"

fail() {
    echo "Failed: $1" >&2
    cat app.log >&2
    exit 1
}

await() {
    local what="$1" deadline=$((SECONDS + 60))
    shift
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "$what"
        sleep 0.5
    done
    echo "Passed: $what"
}

open_yard() {
    petyard >app.log 2>&1 &
    app=$!
    await "the app answers" petyard where
}

# Qt reports a missing QML module, plugin or image format only as a warning.
quit_without_warnings() {
    petyard quit
    wait "$app" || fail "the app exits with 0"
    [[ ! -s app.log ]] || fail "the app prints no warning"
}

# Xvfb keeps its screen in a file, where all that is not black was drawn by a program.
lit_pixels_between() {
    local lit
    lit="$(tail -c $((1280 * 800 * 4)) Xvfb_screen0 | od -An -v -tx4 -w4 | grep -cv '000000$')"
    ((lit >= $1 && lit <= $2))
}

without_display() {
    cp -r "$prefix/share/petyard/pets/pip" download
    petyard check "$prefix/share/icons/hicolor/256x256/apps/petyard.png"
    petyard new fresh-pet
    petyard check fresh-pet
    petyard export ./download parcel.zip
    pet="$(petyard import parcel.zip --json | sed -n 's/.*"id": *"\([^"]*\)".*/\1/p')"
    petyard invite "$pet" --name Bean
    QT_QPA_PLATFORM=offscreen open_yard
    petyard say "Hello"
    petyard quit
    wait "$app" || fail "the app exits with 0"
    # The offscreen platform says what it cannot do, which is no fault of the package.
    if grep -v 'This plugin does not support' app.log; then fail "the app prints no warning"; fi
    for plugin in "${plugins[0]}"/platforms/{libqxcb,libqwayland-generic}.so; do
        [[ -f "$plugin" && "$(ldd "$plugin")" != *"not found"* ]] || fail "$plugin can be loaded"
    done
}

on_screen() {
    export DISPLAY=:1
    Xvfb "$DISPLAY" -screen 0 1280x800x24 -fbdir . -nocursor -noreset 2>xvfb.log &
    await "the X server starts" test -S /tmp/.X11-unix/X1
    openbox --startup 'touch managed' 2>openbox.log &
    await "the window manager starts" test -e managed

    open_yard
    await "the yard's window shows" lit_pixels_between 500000 1000000
    petyard invite Clover
    [[ -n "$(petyard chat Bean "Hello! How are you?")" ]] || fail "a friend replies"
    [[ "$(petyard history Bean)" == *"How are you?"* ]] || fail "the chat is kept"
    sleep 2
    cp Xvfb_screen0 yard.xwd

    petyard set Bean place=desktop
    petyard open desktop
    await "a friend shows on the desktop, and no window" lit_pixels_between 3000 60000
    [[ "$(petyard where --json)" =~ \"backEnd\":\ *\"x11\" ]] || fail "the X11 back end is used"
    cp Xvfb_screen0 desktop.xwd
    quit_without_warnings
}

# For the bundle: a chat over TLS, and that what was installed from one place works from another.
moved() {
    /srv/tls_model.py >port 2>model.log &
    await "the model starts" test -s port
    petyard provider add Safe --type ollama --url "https://localhost:$(<port)" --model any
    petyard set Bean provider=Safe
    [[ "$(petyard chat Bean Hello)" == *"Hello over TLS"* ]] || fail "a chat goes over TLS"

    petyard hooks install claude
    petyard settings startAtLogin=true
    local hook start
    hook="$(sed -n 's/.*"command": "\(.*\)",/\1/p' .claude/settings.json | head -n 1)"
    start="$(sed -n 's/^Exec=//p' .config/autostart/petyard.desktop)"
    mv "$prefix" "it's moved"
    [[ -z "$(sh -c "$hook" </dev/null 2>&1)" ]] || fail "a hook is silent while the bundle is gone"
    PATH="$HOME/it's moved/bin:$PATH"
    petyard friends
    QT_QPA_PLATFORM=offscreen sh -c "$start" >app.log 2>&1 &
    await "the autostart entry starts the moved bundle" petyard where
    sh -c "$hook" <<<'{"hook_event_name": "PermissionRequest", "session_id": "s", "cwd": "/shop"}'
    [[ "$(petyard sessions)" == *waiting* ]] || fail "a hook reaches the moved bundle"
    petyard quit
}

case "${1:-}" in
    without-display) without_display ;;
    on-screen) on_screen ;;
    moved) moved ;;
    *) echo "Usage: $0 without-display|on-screen|moved" >&2 && exit 2 ;;
esac
