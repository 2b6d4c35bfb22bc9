// GNOME 43 and 44. The installer puts helper.js after this.
const { Gio, GLib, Meta } = imports.gi;
const Main = imports.ui.main;
const PointerWatcher = imports.ui.pointerWatcher;

function init() {
    return new Helper();
}
