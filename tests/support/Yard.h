#pragma once

#include "shell/Launch.h"
#include "shell/Shell.h"
#include "support/Scratch.h"
#include "support/Sight.h"

#include <QQuickItem>

namespace petyard::testing {

/// The item and all that is visible below it.
QList<QQuickItem*> visibleItems(QQuickItem* root);

/// The cell of the baseline sheet that it shows; the action sheet's rows follow that sheet's eleven.
Cell cellOf(const Actor& actor);

Lawn shippedLawn(const Folders& folders);

/// Lets the fake clock run, with a tick wherever the Stage's timer would give one.
void letTimePass(FakeClock& clock, Stage& stage, Millis duration, const std::function<void()>& afterTick = {});

/// The whole app in this process, on a fake clock. Any warning, QML's too, fails the test, and every list model
/// that it comes across runs under QAbstractItemModelTester.
class Yard : public Household {
public:
    /// `overlay` is what PETYARD_OVERLAY would say.
    explicit Yard(const QByteArray& overlay = {});

    Stage& stage() const { return shell->stage(); }
    /// Opens a mode, and waits until its window is on the screen.
    QQuickWindow* open(Mode mode) const;
    QQuickWindow* window() const { return shell->windows().current(); }

    /// Invites a pet, and waits until the friend is on the Stage.
    Actor* bringOn(const QString& pet) const;
    void wait(Millis duration) { letTimePass(clock, stage(), duration); }

    /// The visible item with that accessible name, or null.
    QQuickItem* control(const QString& name, QQuickWindow* in = nullptr) const;
    /// Fails the test if there is no such control.
    void click(const QString& name, QQuickWindow* in = nullptr) const;
    /// Replaces the text of a field.
    void type(const QString& field, const QString& text) const;

    /// The class names of the list models that have been put under the tester in this process.
    static QSet<QString>& testedModels();

    std::unique_ptr<Shell> shell;
};

} // namespace petyard::testing
