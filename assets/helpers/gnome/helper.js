const APP = 'org.petyard.Desktop';
const NAME = 'org.petyard.ShellHelper';
const INTERFACE = `<node><interface name="${NAME}">
  <method name="Raise"><arg type="ax" direction="in"/><arg type="b" direction="out"/></method>
</interface></node>`;
const SURVEY_MS = 30;
const POINTER_MS = 70;

const listOf = rect => [rect.x, rect.y, rect.width, rect.height];

function ordinaryWindows() {
    const types = [Meta.WindowType.NORMAL, Meta.WindowType.DIALOG, Meta.WindowType.MODAL_DIALOG];
    const windows = global.get_window_actors().map(actor => actor.meta_window);
    return global.display.sort_windows_by_stacking(windows.filter(window => types.includes(window.window_type)));
}

function tell(news) {
    Gio.DBus.session.call(APP, '/org/petyard/Desktop', APP, 'Tell', new GLib.Variant('(s)', [JSON.stringify(news)]),
        null, Gio.DBusCallFlags.NO_AUTO_START, -1, null, null);
}

// Reports for as long as it lives.
class Reporter {
    constructor() {
        this._soon = () => {
            this._timer ||= GLib.timeout_add(GLib.PRIORITY_DEFAULT, SURVEY_MS, () => this._survey());
        };
        this._follow(global.display, ['restacked', 'workareas-changed', 'in-fullscreen-changed', 'notify::focus-window']);
        this._follow(global.workspace_manager, ['active-workspace-changed']);
        this._follow(global.window_manager, ['map', 'destroy']);
        this._pointer = PointerWatcher.getPointerWatcher().addWatch(POINTER_MS, (x, y) => tell({ pointer: [x, y] }));
        tell({ pointer: global.get_pointer().slice(0, 2) });
        this._soon();
    }

    stop() {
        for (const [source, ids] of this._followed)
            ids.forEach(id => source.disconnect(id));
        this._pointer.remove();
        if (this._timer)
            GLib.source_remove(this._timer);
    }

    _follow(source, signals) {
        this._followed ??= new Map();
        if (!this._followed.has(source))
            this._followed.set(source, signals.map(signal => source.connect(signal, this._soon)));
    }

    _survey() {
        this._timer = 0;
        const workspace = global.workspace_manager.get_active_workspace();
        const windows = ordinaryWindows();
        for (const [source, ids] of this._followed) {
            if (source instanceof Meta.Window && !windows.includes(source)) {
                ids.forEach(id => source.disconnect(id));
                this._followed.delete(source);
            }
        }
        windows.forEach(window => this._follow(window,
            ['position-changed', 'size-changed', 'workspace-changed', 'unmanaged', 'notify::minimized']));
        tell({
            outputs: Main.layoutManager.monitors.map(monitor => ({
                area: listOf(monitor),
                workArea: listOf(workspace.get_work_area_for_monitor(monitor.index)),
            })),
            windows: windows.filter(window => window.showing_on_its_workspace() && window.located_on_workspace(workspace))
                .map(window => ({
                    id: String(window.get_id()),
                    frame: listOf(window.get_frame_rect()),
                    fullscreen: window.is_fullscreen(),
                    borderless: !window.maximized_vertically,
                    floats: window.is_above() || window.window_type !== Meta.WindowType.NORMAL,
                    active: window.has_focus(),
                })),
        });
        return GLib.SOURCE_REMOVE;
    }
}

class Helper {
    enable() {
        this._object = Gio.DBusExportedObject.wrapJSObject(INTERFACE, this);
        this._object.export(Gio.DBus.session, '/org/petyard/ShellHelper');
        this._name = Gio.DBus.session.own_name(NAME, Gio.BusNameOwnerFlags.NONE, null, null);
        this._watch = Gio.DBus.session.watch_name(APP, Gio.BusNameWatcherFlags.NONE,
            () => this._report(true), () => this._report(false));
    }

    disable() {
        Gio.bus_unwatch_name(this._watch);
        Gio.bus_unown_name(this._name);
        this._object.unexport();
        this._object = null;
        this._report(false);
    }

    Raise(pids) {
        const windows = ordinaryWindows().reverse();
        const window = pids.map(pid => windows.find(each => each.get_pid() === pid)).find(Boolean);
        if (window)
            Main.activateWindow(window);
        return Boolean(window);
    }

    _report(on) {
        this._reporter?.stop();
        this._reporter = on ? new Reporter() : null;
    }
}
