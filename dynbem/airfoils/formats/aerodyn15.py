"""AeroDyn 15 (AirfoilInfo) polars: lines of `value name`, and a table for each Reynolds number."""

from ...lines import Line
from ...tables import content
from ..polars import Point, row_points
from .rows import count, equal_rows, find


def read(lines: list[Line]) -> list[Point] | None:
    """Tables at another control setting than the first are left out, as in AeroDyn by default."""
    if find(lines, r"^\s*[^\s!]+\s+(NumTabs|NumAlf)\b") is None:
        return None
    end, rest = lines[-1], content(lines)
    line, rest = _seek(rest, "NumTabs", end)
    points: list[Point] = []
    first_setting = None
    for _ in range(count(line, "NumTabs")):
        line, rest = _seek(rest, "Re", end)
        reynolds = round(1e6 * line.parse(line.words()[0], "Re"), 3)
        has_setting = find(rest[:1], _named("UserProp|Ctrl")) is not None
        setting = rest[0].leading_numbers() if has_setting else []
        first_setting = setting if first_setting is None else first_setting
        line, rest = _seek(rest, "NumAlf", end)
        n_rows = count(line, "NumAlf")
        rows = list(equal_rows(rest[:n_rows]))
        if len(rows) < n_rows:
            raise end.error(
                f"the table ends after {len(rows)} of the {n_rows} rows that NumAlf "
                f"announces on line {line.number}"
            )
        if setting == first_setting:
            points += (point for at, row in rows for point in row_points(at, row, 0.0, reynolds))
    return points


def _named(name: str) -> str:
    return rf"^\s*\S+\s+({name})\b"


def _seek(lines: list[Line], name: str, end: Line) -> tuple[Line, list[Line]]:
    """The next line that sets `name`, and the lines after it."""
    index = find(lines, _named(name))
    if index is None:
        raise end.error(f"the file ends where a line with {name} is still due")
    return lines[index], lines[index + 1 :]
