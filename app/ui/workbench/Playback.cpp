#include "ui/workbench/Playback.h"

namespace petyard {
namespace {

/// A clip that plays once rests this long on its last frame, and is then shown again.
constexpr Millis restBeforeReplay = 1000;

} // namespace

Playback::Playback()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::advance);
    connect(this, &Playback::wishChanged, this, &Playback::advance);
}

void Playback::setBench(Workbench* bench)
{
    if (std::exchange(m_bench, bench) != bench && bench != nullptr) {
        connect(bench, &Workbench::inspected, this, &Playback::advance);
        connect(bench, &Workbench::pointedAt, this, &Playback::hold);
        connect(bench, &Workbench::pointedAtClip, this, &Playback::playClip);
    }
}

int Playback::cell() const
{
    return clip() != nullptr ? -1 : static_cast<int>(sheet::indexOf(m_held ? *m_held : momentOf(m_row).cell));
}

QList<int> Playback::stateCells() const
{
    QList<int> cells;
    for (int row = 0; row < sheet::stateRows; ++row)
        cells.append(static_cast<int>(sheet::indexOf(momentOf(row).cell)));
    return cells;
}

QString Playback::caption() const
{
    if (clip() != nullptr)
        return tr("%1 · cell %2 · %3 ms").arg(m_clip, QString::number(frame().picture), QString::number(frame().ms));
    if (gaze() >= 0)
        return tr("gaze %1 · %2°").arg(gaze()).arg(gaze() * 360.0 / sheet::gazes);
    const Cell shown = m_held ? *m_held : momentOf(m_row).cell;
    if (shown.row != m_row)
        return tr("%1 is empty · %2 plays").arg(nameOfRow(m_row), nameOfRow(shown.row));
    if (shown.column >= sheet::usedColumns(m_row))
        return tr("%1 · column %2 · spare").arg(nameOfRow(m_row)).arg(shown.column);
    return tr("%1 · column %2 · %3 ms")
        .arg(nameOfRow(m_row))
        .arg(shown.column)
        .arg(sheet::timings(static_cast<State>(m_row))[shown.column]);
}

QVariant Playback::picture() const
{
    if (!m_bench)
        return {};
    return clip() != nullptr ? m_bench->extraClips().pictures.value(frame().picture) : m_bench->sheet();
}

QString Playback::anchorCaption() const
{
    return (hasOwnAnchor() ? tr("anchor %1") : tr("anchor %1 (the feet)")).arg(inSheetPixels(anchor()));
}

QString Playback::handCaption() const
{
    return frame().hand ? tr("hand %1").arg(inSheetPixels(hand())) : QString();
}

QString Playback::inSheetPixels(QPointF point) const
{
    const QPoint pixel = (m_bench ? point / m_bench->extraClips().actions.pointsPerPixel : point).toPoint();
    return QString("%1, %2").arg(pixel.x()).arg(pixel.y());
}

QString Playback::nameOfRow(int row)
{
    return row >= 0 && row < sheet::stateRows ? nameOf(static_cast<State>(row)) : tr("gazes");
}

void Playback::play(int row)
{
    start(std::clamp(row, 0, sheet::stateRows - 1), {});
}

void Playback::playClip(const QString& name)
{
    start(0, name);
}

void Playback::start(int row, const QString& name)
{
    m_row = row;
    m_clip = name;
    m_time = 0;
    m_sinceAdvance.invalidate();
    m_playing = true;
    emit wishChanged();
}

void Playback::hold(int row, int column)
{
    m_row = std::clamp(row, 0, sheet::rows - 1);
    m_clip.clear();
    m_held = {m_row, std::clamp(column, 0, sheet::columns - 1)};
    m_playing = false;
    if (m_row < sheet::stateRows && m_bench) {
        // To that frame's start, for the other states to keep time and for playing to go on from there.
        m_time = 0;
        m_sinceAdvance.invalidate();
        for (const Animation::Frame& frame : m_bench->figure().animation(static_cast<State>(m_row)).frames())
            m_time += frame.cell.column < column ? frame.duration : 0;
    }
    emit wishChanged();
}

void Playback::step(int direction)
{
    if (const Clip* chosen = clip()) {
        const qsizetype count = chosen->frames.size();
        const qsizetype next = (momentOf(*chosen).index + direction + count) % count;
        m_time = Clip{.frames = chosen->frames.first(next)}.duration();
        m_sinceAdvance.invalidate();
        m_playing = false;
        emit wishChanged();
        return;
    }
    if (gaze() >= 0) {
        const Cell next = sheet::gazeCell((gaze() + direction + sheet::gazes) % sheet::gazes);
        return hold(next.row, next.column);
    }
    const int frames = sheet::usedColumns(m_row);
    hold(m_row, (std::min(cell() % sheet::columns, frames - 1) + direction + frames) % frames);
}

const Clip* Playback::clip() const
{
    return m_bench ? m_bench->extraClips().look.find(m_clip) : nullptr;
}

Clip::Moment Playback::momentOf(const Clip& chosen) const
{
    const Millis round = chosen.duration() + (chosen.loops ? 0 : restBeforeReplay);
    const Clip::Moment moment = chosen.at(m_time % round);
    return {moment.index, moment.remaining.value_or(round - m_time % round)};
}

Frame Playback::frame() const
{
    if (const Clip* chosen = clip())
        return chosen->frames[momentOf(*chosen).index];
    const QRectF body = m_bench ? m_bench->figure().body() : QRectF();
    return {.size = QSizeF(sheet::cellWidth, sheet::cellHeight), .art = body, .anchor = body.bottomLeft()};
}

Placement Playback::placement() const
{
    const Clip* chosen = clip();
    return {chosen != nullptr ? *chosen : Clip{nameOfRow(m_row), {frame()}}, fromName<Surface>(m_surface)};
}

Animation::Moment Playback::momentOf(int row) const
{
    if (!m_bench || m_bench->figure().isBlank())
        return {{row, 0}, never};
    return m_bench->figure().animation(static_cast<State>(row)).at(m_time);
}

void Playback::advance()
{
    if (m_sinceAdvance.isValid())
        m_time += m_sinceAdvance.restart();
    if (m_playing) {
        m_held.reset();
        m_row = m_row < sheet::stateRows ? m_row : 0;
    }
    Millis wait = never;
    for (int row = 0; m_playing && m_shown && row < sheet::stateRows; ++row)
        wait = std::min(wait, momentOf(row).remaining);
    if (const Clip* chosen = clip(); chosen != nullptr && m_playing && m_shown)
        wait = std::min(wait, momentOf(*chosen).remaining.value_or(never));
    if (wait == never) {
        m_timer.stop();
        m_sinceAdvance.invalidate();
    } else {
        m_timer.start(std::chrono::milliseconds(wait));
        if (!m_sinceAdvance.isValid())
            m_sinceAdvance.start();
    }
    emit moved();
}

} // namespace petyard
