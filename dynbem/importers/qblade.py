"""QBlade's `.bld` blade definition."""

import re
from itertools import takewhile

from ..airfoils.formats.rows import find
from .settings import Settings
from .source import Source, Station, named_file

NUMBER_COLUMNS = ("POS", "CHORD", "TWIST", "OFFSET_X", "OFFSET_Y", "P_AXIS")


def read(blade: Settings) -> Source:
    rotor_type = blade.text("ROTORTYPE").upper()
    if rotor_type not in ("HAWT", "PROP"):
        raise blade.line("ROTORTYPE").error("only a HAWT or a PROP can be imported")
    source = Source("QBlade", [], turbine=rotor_type == "HAWT", n_blades=blade.count("NUMBLADES"))
    header = find(blade.lines, r"^\s*POS\S*\s.{0,40}CHORD.{0,40}TWIST")
    if header is None:
        raise blade.lines[-1].error("the file ends without the titles POS, CHORD and TWIST")
    bent = False
    for line in takewhile(lambda row: not re.match(r"\s*--", row.text), blade.lines[header + 1 :]):
        *cells, polar = line.text.split(maxsplit=len(NUMBER_COLUMNS))
        if len(cells) < len(NUMBER_COLUMNS):
            raise line.error("expected six numbers and a polar file; is the row cut short?")
        position, chord, twist, *offsets, _ = map(line.parse, cells, NUMBER_COLUMNS)
        source.stations.append(Station(line, position, chord, twist))
        source.airfoils.append((position, named_file(polar.strip().strip('"'), line)))
        bent = bent or any(offsets)
    if bent:
        source.notes.append("Prebend and sweep are left out: the blade is straight.")
    return source
