#include "core/Look.h"

#include <QHash>

#include <cmath>
#include <numbers>

namespace petyard {
namespace {

/// Each optional clip, and what is played without it. Nothing stands in for those with an empty name.
const QHash<QString, QString>& fallbacks()
{
    using namespace clips;
    static const QHash<QString, QString> table{
        {sit, idle},      {perch, sit},    {lie, sit},       {clips::sleep, lie}, {stretch, waving}, {run, walk},
        {carried, walk},  {fall, jumping}, {land, jumping},  {climb, {}},         {hang, {}},        {eat, review},
        {petted, waving}, {play, jumping}, {dance, jumping}, {hold, working},     {walk, idle},      {poked, jumping},
        {sulk, failed},   {lean, {}},      {struggle, {}}};
    return table;
}

} // namespace

Frame Frame::mirrored() const
{
    Frame other = *this;
    other.art.moveLeft(size.width() - art.right());
    other.anchor.setX(size.width() - anchor.x());
    if (other.hand)
        other.hand->setX(size.width() - other.hand->x());
    return other;
}

Millis Clip::duration() const
{
    Millis sum = 0;
    for (const Frame& frame : frames)
        sum += frame.ms;
    return sum;
}

Clip::Moment Clip::at(Millis time) const
{
    const Millis whole = std::max<Millis>(duration(), 1);
    if (frames.size() == 1 || (!loops && time >= whole - frames.last().ms))
        return {frames.size() - 1, std::nullopt};
    Millis left = std::max<Millis>(time, 0) % whole;
    qsizetype index = 0;
    for (; index < frames.size() - 1 && left >= frames[index].ms; ++index)
        left -= frames[index].ms;
    return {index, frames[index].ms - left};
}

double Clip::speed() const
{
    return 1000 * travelled(duration()) / static_cast<double>(std::max<Millis>(duration(), 1));
}

double Clip::travelled(Millis time) const
{
    const Millis whole = std::max<Millis>(duration(), 1);
    const Millis rounds = loops ? time / whole : 0;
    Millis left = time - rounds * whole;
    double way = 0;
    for (const Frame& frame : frames) {
        way += frame.speed * static_cast<double>(rounds * frame.ms + std::clamp<Millis>(left, 0, frame.ms)) / 1000;
        left -= frame.ms;
    }
    return way;
}

QRectF Clip::box() const
{
    QRectF all;
    for (const Frame& frame : frames)
        all |= frame.art.translated(-frame.anchor);
    return all;
}

void Look::add(const Clip& clip)
{
    m_clips.removeIf([&clip](const Clip& other) { return other.name == clip.name; });
    m_clips.append(clip);
    m_body = choose(clips::idle).clip->box();
}

QStringList Look::names() const
{
    QStringList drawn;
    for (const Clip& clip : m_clips)
        drawn.append(clip.name);
    drawn.removeAll(clips::gazes);
    return drawn;
}

QStringList Look::tricks() const
{
    QStringList tricks;
    for (const Clip& clip : m_clips) {
        const QString name = withoutSide(clip.name);
        if (!isKnownClip(name) && !tricks.contains(name))
            tricks.append(name);
    }
    return tricks;
}

const Clip* Look::find(const QString& name) const
{
    const auto found = std::ranges::find(m_clips, name, &Clip::name);
    return found == m_clips.end() ? nullptr : &*found;
}

bool Look::draws(const QString& name) const
{
    return drawnFor(name, false).clip != nullptr;
}

bool Look::canShow(const QString& name) const
{
    return name != clips::gazes && (draws(name) || isBaselineClip(name) || !fallbacks().value(name).isEmpty());
}

Look::Choice Look::choose(const QString& name, bool facesLeft) const
{
    for (QString link = name; !link.isEmpty(); link = fallbacks().value(link)) {
        if (const Choice drawn = drawnFor(link, facesLeft); drawn.clip != nullptr)
            return drawn;
    }
    const Choice idle = drawnFor(clips::idle, facesLeft);
    return idle.clip != nullptr ? idle : Choice{&m_clips.first()};
}

const Frame* Look::gazeToward(QPointF direction) const
{
    const Clip* gazes = find(clips::gazes);
    if (gazes == nullptr)
        return nullptr;
    const qsizetype count = gazes->frames.size();
    const double turns = std::atan2(direction.x(), -direction.y()) / (2 * std::numbers::pi);
    const Frame& frame = gazes->frames[(qRound(turns * static_cast<double>(count)) + count) % count];
    return frame.art.isEmpty() ? nullptr : &frame;
}

Look::Choice Look::drawnFor(const QString& name, bool facesLeft) const
{
    // The two walks are no sides of "running".
    const bool hasSides = name != clips::working;
    if (const Clip* thisSide = hasSides ? find(name + (facesLeft ? "-left" : "-right")) : nullptr)
        return {thisSide};
    if (const Clip* plain = find(name))
        return {plain, plain->faces == (facesLeft ? Facing::Right : Facing::Left) && withoutSide(name) == name};
    if (const Clip* otherSide = hasSides ? find(name + (facesLeft ? "-right" : "-left")) : nullptr)
        return {otherSide, true};
    return {name == clips::walk ? find(facesLeft ? clips::walkLeft : clips::walkRight) : nullptr};
}

QString withoutSide(const QString& name)
{
    return name.endsWith("-left") || name.endsWith("-right") ? name.section('-', 0, -2) : name;
}

bool isKnownClip(const QString& name)
{
    return isBaselineClip(name) || fallbacks().contains(name);
}

bool isBaselineClip(const QString& name)
{
    using namespace clips;
    static const QStringList baseline{idle,   walkRight, walkLeft, waving, jumping,
                                      failed, waiting,   working,  review, gazes};
    return baseline.contains(name);
}

} // namespace petyard
