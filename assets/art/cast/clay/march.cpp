// Finds the surface of a clay scene under each pixel. Lighting is left to the caller.
// Reads the scene as text, as marcher.py writes it, and writes one Sample for each pixel that is covered.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <vector>

namespace {

// Neighbouring rays take nearly the same steps, so a tile of them is marched at once.
constexpr int tileWidth = 4;
constexpr int tileHeight = 2;
constexpr int laneCount = tileWidth * tileHeight;
using Lanes = float __attribute__((vector_size(laneCount * sizeof(float))));
using Mask = int __attribute__((vector_size(laneCount * sizeof(int))));

constexpr float faraway = 1000;

Lanes all(float value)
{
    return Lanes{} + value;
}

bool any(Mask mask)
{
    int merged = 0;
    for (int lane = 0; lane < laneCount; ++lane)
        merged |= mask[lane];
    return merged != 0;
}

Lanes lesser(Lanes a, Lanes b)
{
    return a < b ? a : b;
}

Lanes greater(Lanes a, Lanes b)
{
    return a > b ? a : b;
}

Lanes magnitude(Lanes value)
{
    return greater(value, -value);
}

Lanes clamped(Lanes value, float low = 0, float high = 1)
{
    return lesser(greater(value, all(low)), all(high));
}

Lanes root(Lanes value)
{
    for (int lane = 0; lane < laneCount; ++lane)
        value[lane] = std::sqrt(value[lane]);
    return value;
}

// Rises smoothly from 0 at -width to 1 at width.
Lanes ramp(Lanes value, float width)
{
    const Lanes t = clamped(value * (0.5F / width) + 0.5F);
    return t * t * (3 - 2 * t);
}

Lanes smoothUnion(Lanes a, Lanes b, float blend)
{
    const Lanes overlap = greater(blend - magnitude(a - b), Lanes{});
    return lesser(a, b) - overlap * overlap * (0.25F / blend);
}

struct Triple {
    float x = 0, y = 0, z = 0;
};

struct Vectors {
    Lanes x{}, y{}, z{};

    Vectors operator+(const Vectors& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vectors operator-(const Vectors& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vectors operator*(Lanes factor) const { return {x * factor, y * factor, z * factor}; }
    Lanes dot(Triple other) const { return x * other.x + y * other.y + z * other.z; }
    Lanes length() const { return root(x * x + y * y + z * z); }
};

Vectors all(Triple value)
{
    return {all(value.x), all(value.y), all(value.z)};
}

Vectors mix(const Vectors& from, const Vectors& to, Lanes share)
{
    return from + (to - from) * share;
}

// These are numbered as in sculpt.py.
enum class Form { Ball, Cone, Box, Ring };
enum class Role { Add, Carve, Paint };

struct Shape {
    Form form = Form::Ball;
    Role role = Role::Add;
    float blend = 0;
    // Turns a distance in the shape's own space into one that is safe to step in the scene.
    float stepScale = 1;
    std::array<Triple, 3> toLocal;
    Triple offset;
    Triple size;
    float rounding = 0;
    Triple colour;

    Lanes distance(const Vectors& at) const
    {
        return stepScale *
               localDistance(Vectors{at.dot(toLocal[0]), at.dot(toLocal[1]), at.dot(toLocal[2])} + all(offset));
    }

    Lanes localDistance(const Vectors& p) const
    {
        switch (form) {
        case Form::Ball: {
            const Vectors unit{p.x / size.x, p.y / size.y, p.z / size.z};
            const Lanes reach = unit.length();
            return reach * (reach - 1) / (Vectors{unit.x / size.x, unit.y / size.y, unit.z / size.z}.length() + 1e-9F);
        }
        case Form::Cone: {
            const auto [length, startRadius, endRadius] = size;
            const Lanes aside = p.x * p.x + p.z * p.z;
            const Lanes along = clamped((p.y + (endRadius - startRadius) / length * root(aside)) / length);
            const Lanes beyond = p.y - along * length;
            return root(aside + beyond * beyond) - startRadius - (endRadius - startRadius) * along;
        }
        case Form::Box: {
            const Vectors past = Vectors{magnitude(p.x), magnitude(p.y), magnitude(p.z)} - all(size) +
                                 all(Triple{rounding, rounding, rounding});
            const Vectors outside{greater(past.x, Lanes{}), greater(past.y, Lanes{}), greater(past.z, Lanes{})};
            return outside.length() + lesser(greater(past.x, greater(past.y, past.z)), Lanes{}) - rounding;
        }
        case Form::Ring:
            return Vectors{root(p.x * p.x + p.z * p.z) - size.x, p.y, Lanes{}}.length() - size.y;
        }
        return all(faraway);
    }
};

struct Part {
    int number = 0;
    Triple centre;
    float radius = 0;
    // The width of the fillet that joins it to the parts before it.
    float weld = 0;
    std::vector<Shape> solids;
    std::vector<Shape> paints;

    bool within(const Vectors& at, Lanes reach) const
    {
        const Vectors away = at - all(centre);
        const Lanes limit = greater(reach, Lanes{}) + radius + weld;
        return any(away.x * away.x + away.y * away.y + away.z * away.z < limit * limit);
    }

    Lanes distance(const Vectors& at) const
    {
        Lanes nearest = all(faraway);
        for (const Shape& shape : solids) {
            const Lanes next = shape.distance(at);
            nearest = shape.role == Role::Add ? smoothUnion(nearest, next, shape.blend)
                                              : -smoothUnion(-nearest, next, shape.blend);
        }
        return nearest;
    }

    Vectors colour(const Vectors& at) const
    {
        Vectors result = all(solids.front().colour);
        for (const Shape& paint : paints)
            result = mix(result, all(paint.colour), ramp(-paint.distance(at), paint.blend));
        return result;
    }
};

using Parts = std::vector<const Part*>;

std::istream& operator>>(std::istream& in, Triple& triple)
{
    return in >> triple.x >> triple.y >> triple.z;
}

std::istream& operator>>(std::istream& in, Shape& shape)
{
    int form = 0;
    int role = 0;
    in >> form >> role >> shape.blend >> shape.stepScale;
    shape.form = static_cast<Form>(form);
    shape.role = static_cast<Role>(role);
    for (Triple& row : shape.toLocal)
        in >> row;
    return in >> shape.offset >> shape.size >> shape.rounding >> shape.colour;
}

std::istream& operator>>(std::istream& in, Part& part)
{
    int shapeCount = 0;
    in >> part.number >> part.centre >> part.radius >> part.weld >> shapeCount;
    for (Shape shape; shapeCount > 0 && in >> shape; --shapeCount)
        (shape.role == Role::Paint ? part.paints : part.solids).push_back(shape);
    if (part.solids.empty())
        in.setstate(std::ios::failbit);
    return in;
}

// The distance to the clay, or `limit` if that is less. A low limit lets most parts be skipped.
Lanes sceneDistance(const Parts& parts, const Vectors& at, Lanes limit)
{
    Lanes nearest = all(faraway);
    for (const Part* part : parts) {
        if (part->within(at, lesser(nearest, limit)))
            nearest = smoothUnion(nearest, part->distance(at), part->weld);
    }
    return lesser(nearest, limit);
}

// Moves the rays from the viewer to the surface, and tells which of them met it.
Mask march(const std::vector<Part>& scene, Vectors& at)
{
    Parts crossed;
    float front = -faraway;
    float back = faraway;
    for (const Part& part : scene) {
        if (part.within({at.x, at.y, all(part.centre.z)}, Lanes{})) {
            crossed.push_back(&part);
            front = std::max(front, part.centre.z + part.radius);
            back = std::min(back, part.centre.z - part.radius);
        }
    }
    at.z = all(front);
    Lanes gap = all(faraway);
    Mask moving = at.z > back;
    for (int step = 0; step < 80 && any(moving); ++step) {
        gap = sceneDistance(crossed, at, all(16));
        at.z -= moving ? gap : Lanes{};
        moving = (magnitude(gap) > 0.03F) & (at.z > back);
    }
    return gap < 0.15F;
}

Vectors normalAt(const Parts& parts, const Vectors& at)
{
    Vectors slope;
    for (const Triple corner : {Triple{1, -1, -1}, Triple{-1, -1, 1}, Triple{-1, 1, -1}, Triple{1, 1, 1}})
        slope = slope + all(corner) * sceneDistance(parts, at + all(corner) * all(0.12F), all(1));
    return slope * (1 / (slope.length() + 1e-9F));
}

Lanes sunlightAt(const Parts& parts, const Vectors& at, Triple sun)
{
    Lanes clearance = all(1);
    for (const float travelled : {1.5F, 3.F, 5.F, 7.5F, 10.5F, 14.F, 18.F, 23.F, 29.F, 36.F, 45.F, 56.F}) {
        const Lanes penumbra = all(0.34F * travelled);
        clearance = lesser(clearance, sceneDistance(parts, at + all(sun) * all(travelled), penumbra) / penumbra);
    }
    return ramp(clearance, 1);
}

Lanes opennessAt(const Parts& parts, const Vectors& at, const Vectors& normal)
{
    Lanes open = all(1);
    for (const float height : {1.2F, 2.6F, 5.F, 9.F, 14.F})
        open -= 0.24F * clamped(1 - sceneDistance(parts, at + normal * all(height), all(height)) / height);
    return clamped(open);
}

struct Coat {
    Vectors colour;
    Lanes part{};
};

Coat coatAt(const Parts& parts, const Vectors& at)
{
    Coat coat;
    Lanes nearest = all(faraway);
    for (const Part* part : parts) {
        if (!part->within(at, all(1)))
            continue;
        const Lanes next = part->distance(at);
        coat.colour = mix(coat.colour, part->colour(at), ramp(nearest - next, 0.3F * part->weld));
        coat.part = next < nearest ? all(static_cast<float>(part->number)) : coat.part;
        nearest = smoothUnion(nearest, next, part->weld);
    }
    return coat;
}

struct Sample {
    int column, row, part;
    Triple position, normal, colour;
    float sunlight, openness;
};

Triple pick(const Vectors& vectors, int lane)
{
    return {vectors.x[lane], vectors.y[lane], vectors.z[lane]};
}

struct View {
    int width = 0, height = 0;
    float left = 0, top = 0, pixelSize = 0;
    Triple sun;
};

void sampleTile(const std::vector<Part>& scene, const Parts& parts, const View& view, int column, int row,
                std::vector<Sample>& samples)
{
    const Mask columns = column + Mask{0, 1, 2, 3, 0, 1, 2, 3};
    const Mask rows = row + Mask{0, 0, 0, 0, 1, 1, 1, 1};
    Vectors at{view.left + (__builtin_convertvector(columns, Lanes) + 0.5F) * view.pixelSize,
               view.top - (__builtin_convertvector(rows, Lanes) + 0.5F) * view.pixelSize, Lanes{}};
    const Mask hit = march(scene, at) & (columns < view.width) & (rows < view.height);
    if (!any(hit))
        return;
    const Vectors normal = normalAt(parts, at);
    const Coat coat = coatAt(parts, at);
    const Lanes sunlight = sunlightAt(parts, at + normal * all(0.6F), view.sun);
    const Lanes openness = opennessAt(parts, at, normal);
    for (int lane = 0; lane < laneCount; ++lane) {
        if (hit[lane] != 0)
            samples.push_back({columns[lane], rows[lane], static_cast<int>(coat.part[lane]), pick(at, lane),
                               pick(normal, lane), pick(coat.colour, lane), sunlight[lane], openness[lane]});
    }
}

} // namespace

int main()
{
    View view;
    std::size_t partCount = 0;
    std::cin >> view.width >> view.height >> view.left >> view.top >> view.pixelSize >> view.sun >> partCount;
    std::vector<Part> scene(partCount);
    Parts parts;
    for (Part& part : scene) {
        std::cin >> part;
        parts.push_back(&part);
    }
    if (!std::cin) {
        std::cerr << "march: the scene is malformed\n";
        return 1;
    }
    std::vector<Sample> samples;
    for (int row = 0; row < view.height; row += tileHeight) {
        for (int column = 0; column < view.width; column += tileWidth)
            sampleTile(scene, parts, view, column, row, samples);
    }
    return std::fwrite(samples.data(), sizeof(Sample), samples.size(), stdout) == samples.size() ? 0 : 1;
}
