// Tells Petyard where windows and the pointer are. It passes on no titles. For Plasma 5.27 and 6.
const APP = "org.petyard.Desktop";
const SURVEY_MS = 30;
const POINTER_MS = 70;
// After that many, Petyard has been killed, and loads this anew when it is back.
const MOST_UNANSWERED = 100;
const isPlasma6 = workspace.windowList !== undefined;

function ordinaryWindows() {
    const all = Array.from(isPlasma6 ? workspace.windowList() : workspace.clientList());
    // A layer surface, such as the friends' own, counts as a normal window that cannot be moved.
    return all.filter(each => (each.normalWindow || each.dialog) && !each.popupWindow && !each.deleted
                              && (each.moveableAcrossScreens || each.fullScreen))
              .sort((one, other) => one.stackingOrder - other.stackingOrder);
}

function isInSight(window) {
    const isOnDesktop = window.onAllDesktops
        || (isPlasma6 ? window.desktops.includes(workspace.currentDesktop) : window.desktop === workspace.currentDesktop);
    const isInActivity = window.activities.length === 0 || window.activities.includes(workspace.currentActivity);
    return isOnDesktop && isInActivity && !window.minimized && !window.hidden;
}

const listOf = rect => [rect.x, rect.y, rect.width, rect.height];

function survey() {
    const screens = isPlasma6 ? Array.from(workspace.screens) : Array.from({ length: workspace.numScreens }, (_, index) => index);
    const areaOf = (kind, screen) => listOf(workspace.clientArea(kind, screen, workspace.currentDesktop));
    const outputs = screens.map(screen => ({ area: areaOf(KWin.ScreenArea, screen), workArea: areaOf(KWin.MaximizeArea, screen) }));
    // Scripts are not told what is maximised, so one that could be is given the benefit of the doubt.
    const mayBeMaximised = window => window.resizeable
        && outputs.some(output => String(output.workArea) === String(listOf(window.frameGeometry)));
    return {
        outputs,
        windows: ordinaryWindows().filter(isInSight).map(window => ({
            id: String(window.internalId),
            frame: listOf(window.frameGeometry),
            fullscreen: window.fullScreen,
            borderless: window.noBorder && !mayBeMaximised(window),
            floats: window.keepAbove || window.dialog,
            active: window.active,
        })),
    };
}

let unanswered = 0;

// Gives a function that has it told soon, however often it is called meanwhile.
function teller(milliseconds, news) {
    const timer = new QTimer();
    timer.singleShot = true;
    timer.interval = milliseconds;
    timer.timeout.connect(() => {
        unanswered += 1;
        callDBus(APP, "/org/petyard/Desktop", APP, "Tell", JSON.stringify(news()), () => { unanswered = 0; });
    });
    return () => {
        if (!timer.active && unanswered < MOST_UNANSWERED)
            timer.start();
    };
}

// Each release of KWin has some of these.
function follow(source, signals, receiver) {
    signals.filter(name => source[name] !== undefined).forEach(name => source[name].connect(receiver));
}

function report() {
    const tellSurvey = teller(SURVEY_MS, survey);
    const tellPointer = teller(POINTER_MS, () => ({ pointer: [workspace.cursorPos.x, workspace.cursorPos.y] }));
    const followWindow = window => {
        follow(window, ["frameGeometryChanged", "stackingOrderChanged", "minimizedChanged", "fullScreenChanged", "activeChanged",
                        isPlasma6 ? "desktopsChanged" : "desktopChanged", "activitiesChanged"], tellSurvey);
        tellSurvey();
    };
    Array.from(isPlasma6 ? workspace.windowList() : workspace.clientList()).forEach(followWindow);
    follow(workspace, ["windowAdded", "clientAdded"], followWindow);
    follow(workspace, ["windowRemoved", "clientRemoved", "currentDesktopChanged", "currentActivityChanged",
                       "virtualScreenGeometryChanged"], tellSurvey);
    follow(workspace, ["cursorPosChanged"], tellPointer);
    tellSurvey();
    tellPointer();
}

function raise(pids) {
    const windows = ordinaryWindows().reverse();
    const window = pids.map(pid => windows.find(each => each.pid === pid)).find(Boolean);
    if (window)
        workspace[isPlasma6 ? "activeWindow" : "activeClient"] = window;
}

// Petyard defines this in a copy that it runs once.
if (typeof pidsToRaise === "undefined")
    report();
else
    raise(pidsToRaise);
