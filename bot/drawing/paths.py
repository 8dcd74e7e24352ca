"""Outlines as lists of points. Angles are in degrees, clockwise from the top."""

from math import cos, radians, sin

Point = tuple[float, float]
Path = list[Point]

_STEPS = 10


def polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * sin(radians(angle)), centre[1] - radius * cos(radians(angle))


def oval(x: float, y: float, across: float, down: float | None = None) -> Path:
    unit = (polar((0, 0), 1, angle) for angle in range(0, 360, 10))
    return [(x + dx * across, y + dy * (down or across)) for dx, dy in unit]


def arc(centre: Point, radius: float, start: int, end: int) -> Path:
    return [polar(centre, radius, angle) for angle in range(start, end + 1, 10)]


def box(left: float, top: float, right: float, bottom: float) -> Path:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def star(centre: Point, outer: float, inner: float, points: int = 5) -> Path:
    return [polar(centre, inner if n % 2 else outer, n * 180 / points) for n in range(points * 2)]


def curve(start: Point, *segments: tuple[float, float, float, float, float, float]) -> Path:
    """Cubic Béziers as SVG writes them: two control points, then the end."""
    path = [start]
    for x1, y1, x2, y2, x3, y3 in segments:
        x0, y0 = path[-1]
        for step in range(1, _STEPS + 1):
            t = step / _STEPS
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            path.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return path


def mirrored(half: Path) -> Path:
    """A whole outline from its half on one side of x = 50."""
    return half + [(100 - x, y) for x, y in reversed(half)]


def turned(path: Path, angle: float) -> Path:
    """The path rotated about (50, 50)."""
    c, s = cos(radians(angle)), sin(radians(angle))
    return [(50 + (x - 50) * c - (y - 50) * s, 50 + (x - 50) * s + (y - 50) * c) for x, y in path]
