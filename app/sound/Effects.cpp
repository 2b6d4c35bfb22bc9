#include "sound/Effects.h"

#include "sound/Voice.h"
#include "stage/behaviours/Fishing.h"

#include <cmath>

namespace petyard {
namespace {

using Sound = Effects::Sound;
constexpr auto byUser = Decorum::Cause::User;
constexpr auto byFriend = Decorum::Cause::Friend;
constexpr auto trifle = Decorum::Cause::Trifle;

constexpr Millis longestClipSoundMs = 10'000;
constexpr Millis clipSoundGapMs = 700;
constexpr Millis farmSoundGapMs = 150;
constexpr Millis sameMomentMs = 100;
constexpr qsizetype longSpeech = 40;

/// What each event sounds like.
struct SoundOfEvent {
    const Actor& actor;

    Sound operator()(events::Patted /*event*/) const { return {"pat", "glad", 350, byUser}; }
    Sound operator()(events::Stroked /*event*/) const { return {"stroke", "content", 1500, byUser}; }
    Sound operator()(events::Poked /*event*/) const { return {"poke", "oh", 200, byUser}; }
    Sound operator()(events::Pestered /*event*/) const { return {nullptr, "hmph", 1200, byUser}; }
    Sound operator()(events::Greeted /*event*/) const { return {nullptr, "hello", 2500, byFriend, 0.8}; }
    Sound operator()(events::Played /*event*/) const { return {"kick", nullptr, 300}; }
    Sound operator()(events::Munched /*event*/) const { return {"munch", nullptr, 600, trifle}; }
    Sound operator()(events::Snacked /*event*/) const { return {nullptr, "glad", 1500}; }
    Sound operator()(events::Poured /*event*/) const { return {"pour", nullptr, 1500, byUser}; }
    /// A reply that streams in is spoken anew with each piece.
    Sound operator()(events::Spoke spoke) const
    {
        return {nullptr, spoke.characters < longSpeech ? "say" : "tell", 1800};
    }
    Sound operator()(events::Landed landed) const
    {
        const double strength = std::clamp(landed.strength, 0.0, 1.0);
        return {strength < 0.5 ? "land" : "thump", nullptr, 180, byFriend, std::lerp(0.45, 1, strength)};
    }
    Sound operator()(events::Caught caught) const
    {
        return {caught.species->chapter == Chapter::Fish ? "catch-fish" : "catch-bug", nullptr, 500, byUser};
    }
    Sound operator()(events::PastimeChanged /*event*/) const
    {
        const auto* fishing = actor.running<behaviours::Fishing>();
        const bool bites = fishing != nullptr && fishing->line() == YardPlay::Line::Biting;
        return bites ? Sound{"bite", nullptr, 1000, byUser} : Sound();
    }
    Sound operator()(const auto& /*event*/) const { return {}; }
};

} // namespace

Effects::Effects(const Home& home, Stage& stage, Loudspeaker& speaker)
    : m_home(home), m_stage(stage), m_speaker(speaker)
{
    connect(&stage, &Stage::happened, this, &Effects::hear);
    connect(&stage, &Stage::stepped, this, &Effects::watch);
    connect(&stage.toys(), &ToyBox::bounced, this, [this](double strength) {
        if (m_stage.lawn().isShown() || m_stage.floor().isShown())
            play({"bounce", nullptr, 120, trifle, std::lerp(0.25, 1, std::clamp(strength, 0.0, 1.0))}, nullptr);
    });
    connect(&stage, &Stage::farmSounded, this, [this](const QString& name) {
        const double gain = m_stage.farmAir() ? m_decorum.admit("farm", farmSoundGapMs, byUser, m_stage.elapsed()) : 0;
        if (gain > 0)
            m_speaker.play(
                {m_home.folders().sounds() + "/farm/" + name + ".ogg", gain, 0, 0.96 + m_random.bounded(0.08)});
    });
    for (const auto signal : {&Home::friendsChanged, &Home::shelfChanged, &Home::looksChanged})
        connect(&home, signal, this, [this] { m_clipSounds.clear(); });
}

void Effects::hear(const QString& friendId, const Event& event)
{
    const Actor* actor = m_stage.actor(friendId);
    if (actor == nullptr || !m_stage.isInSight(*actor))
        return;
    const auto* began = std::get_if<events::ClipBegan>(&event);
    if (began == nullptr)
        play(std::visit(SoundOfEvent{*actor}, event), actor);
    else if (clipSound(*actor, began->clip).delayMs > 0)
        m_cues[friendId] = began->clip;
    else
        playClipSound(*actor, began->clip);
}

void Effects::watch()
{
    m_cues.removeIf([this](QHash<QString, QString>::iterator cue) {
        const Actor* actor = m_stage.actor(cue.key());
        if (actor == nullptr || actor->pose().clip != *cue || !m_stage.isInSight(*actor))
            return true;
        const bool isDue = m_stage.elapsed() - actor->body().clipSince >= clipSound(*actor, *cue).delayMs;
        if (isDue)
            playClipSound(*actor, *cue);
        return isDue;
    });

    const Actor* carried = nullptr;
    for (const auto& actor : m_stage.actors()) {
        if (actor->doing() == Doing::Held && m_stage.isInSight(*actor))
            carried = actor.get();
    }
    if (carried != nullptr && carried->id() != m_carried)
        play({"lift", nullptr, 300, byUser}, carried);
    m_carried = carried != nullptr ? carried->id() : QString();

    if (m_stage.elapsed() >= m_soloEndsBy)
        return;
    if (const Actor* soloist = m_stage.actor(m_soloist); soloist == nullptr || !m_stage.isInSight(*soloist)) {
        m_soloEndsBy = 0;
        m_speaker.playSolo({});
    }
}

void Effects::play(const Sound& sound, const Actor* actor)
{
    const char* const kind = sound.effect != nullptr ? sound.effect : sound.saying;
    const double gain =
        kind != nullptr ? sound.gain * m_decorum.admit(kind, sound.gap, sound.cause, m_stage.elapsed()) : 0;
    if (gain == 0)
        return;
    const QString folder = m_home.folders().sounds();
    const double pan = actor != nullptr ? panOf(*actor) : 0;
    // Never twice quite the same.
    const double waver = 0.97 + m_random.bounded(0.06);
    if (sound.effect != nullptr)
        m_speaker.play({folder + "/effects/" + sound.effect + ".ogg", gain, pan, waver});

    const Friend* pal = actor != nullptr && sound.saying != nullptr ? m_home.findFriend(actor->id()) : nullptr;
    if (pal == nullptr)
        return;
    // The sound of a clip that begins with it takes the voice's place.
    if (m_stage.elapsed() - actor->body().clipSince < sameMomentMs && !clipSound(*actor, actor->clip()).file.isEmpty())
        return;
    if (const Result<Pet> pet = m_home.shelf().pet(pal->pet)) {
        const Voice voice = voiceOf(*pal, *pet, folder + "/voices");
        m_speaker.play({voice.folder + '/' + sound.saying + ".ogg", gain, pan, voice.pitch * waver});
    }
}

void Effects::playClipSound(const Actor& actor, const QString& clip)
{
    const ClipSound sound = clipSound(actor, clip);
    const double gain =
        sound.file.isEmpty() ? 0 : sound.volume * m_decorum.admit("clip", clipSoundGapMs, byFriend, m_stage.elapsed());
    if (gain == 0)
        return;
    m_soloist = actor.id();
    m_soloEndsBy = m_stage.elapsed() + longestClipSoundMs;
    m_speaker.playSolo({sound.file, gain, panOf(actor)});
}

ClipSound Effects::clipSound(const Actor& actor, const QString& clip)
{
    // Kept, since the shelf looks at a pet's files whenever it is asked, and clips change often.
    if (!m_clipSounds.contains(actor.id())) {
        QHash<QString, ClipSound>& sounds = m_clipSounds[actor.id()];
        const Friend* pal = m_home.findFriend(actor.id());
        const Result<Attire> attire = pal != nullptr ? m_home.attire(*pal) : Error();
        if (attire && !attire->actionSheet.isEmpty()) {
            for (const ClipPlan& plan : attire->actions.clips)
                sounds[plan.name] = plan.sound;
        }
    }
    return m_clipSounds[actor.id()].value(clip);
}

double Effects::panOf(const Actor& actor) const
{
    QRectF all = m_stage.lawn().view();
    if (actor.place() == Place::Desktop) {
        all = {};
        for (const Monitor& monitor : m_stage.floor().screens().monitors)
            all |= monitor.area;
    }
    // Only half way to each side, which is kinder to headphones.
    return all.isEmpty() ? 0 : std::clamp((actor.feet().x() - all.center().x()) / all.width(), -0.5, 0.5);
}

} // namespace petyard
