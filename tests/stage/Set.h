#pragma once

#include "petfile/PetFolder.h"
#include "stage/Grip.h"
#include "support/Yard.h"

namespace petyard::testing {

constexpr QRectF yardView(158, 8, 988, 808);
constexpr Millis minute = 60'000;

inline Monitor monitorAt(const QRectF& area, double panel = 0)
{
    return {area, area.adjusted(0, 0, 0, -panel)};
}

/// A Stage on a fake clock, with a yard, two unequal monitors, and a user whom the test plays.
struct Set : Presence {
    explicit Set(quint32 seed = 1) : stage(clock, seed, shippedLawn(scratch.folders()))
    {
        stage.setYardView(yardView);
        stage.setScreens(screens);
        stage.setPresence(this);
    }

    std::optional<QPointF> pointer() override { return mouse; }
    bool isUserAway() override { return away; }

    Actor& add(Place place = Place::Yard, const QByteArray& sheet = sheetPng())
    {
        if (!decoded.contains(sheet)) {
            writeBytes(scratch.path("sheet.png"), sheet);
            decoded[sheet] = std::make_shared<Frames>(PackedLook(*readLook({.sheet = scratch.path("sheet.png")})));
        }
        const QString id = QString::number(stage.actors().size());
        stage.cast({.id = id, .place = place}, decoded[sheet]);
        return *stage.actor(id);
    }

    /// A friend of the generated pet whose action sheet has these clips besides its own.
    Actor& addWithClips(Place place, const QJsonObject& more = {})
    {
        QJsonObject actions = actionsKey();
        QJsonObject clips = actions["clips"].toObject();
        for (const QString& name : more.keys())
            clips[name] = more[name];
        actions["clips"] = clips;
        const Pet pet =
            readPet(writePet(scratch.path("acrobat"), actionsPet({{"actions", actions}}))).pet.value_or(Pet());
        const QString id = QString::number(stage.actors().size());
        const Attire attire = attireOf(pet.wardrobe, VisualStyle::Illustrated, Season::Spring);
        stage.cast({.id = id, .place = place}, std::make_shared<Frames>(PackedLook(*readLook(attire))));
        wait(1000);
        return *stage.actor(id);
    }

    /// A friend of a built-in pet.
    Actor& addCompanion(const QString& name, Friend pal = {.place = Place::Desktop})
    {
        static QMap<QString, SharedFrames> looks;
        if (!looks.contains(name)) {
            const Pet pet = readPet(scratch.folders().builtinPets() + '/' + name).pet.value_or(Pet());
            const Attire attire = attireOf(pet.wardrobe, VisualStyle::Illustrated, Season::Spring);
            looks[name] = std::make_shared<Frames>(PackedLook(*readLook(attire)));
        }
        pal.id = QString::number(stage.actors().size());
        pal.name = name;
        stage.cast(pal, looks[name]);
        return *stage.actor(pal.id);
    }

    /// Throws it from where it stands.
    void fling(const Actor& actor, QPointF velocity)
    {
        const QPointF start = actor.feet() + actor.restingBox().topLeft() / 2;
        Grip grip(stage, actor, start);
        for (int step = 1; step <= 10; ++step) {
            wait(10);
            grip.moveTo(start + velocity * step / 100);
        }
        grip.release();
    }

    void put(const Actor& actor, QPointF feet)
    {
        stage.pickUp(actor.id());
        stage.dragTo(actor.id(), feet);
        stage.letGo(actor.id());
    }

    void wait(Millis duration, const std::function<void()>& afterTick = {})
    {
        letTimePass(clock, stage, duration, afterTick);
    }

    int ticksInAMinute()
    {
        int ticks = 0;
        wait(1000);
        wait(minute, [&ticks] { ++ticks; });
        return ticks;
    }

    Scratch scratch;
    FakeClock clock;
    Stage stage;
    Screens screens{{monitorAt({0, 0, 1920, 1080}, 40), monitorAt({1920, 200, 1280, 720})}, {}};
    QMap<QByteArray, SharedFrames> decoded;
    QPointF mouse{5, 5};
    bool away = false;
};

} // namespace petyard::testing
