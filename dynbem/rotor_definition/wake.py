"""The `wake` section."""

from typing import Literal

from .section import Section


class Wake(Section):
    """Resolution of the free wake, in `vpm`."""

    preset: Literal["coarse", "normal", "fine"] = "normal"
    """Sets every value that is left out."""
