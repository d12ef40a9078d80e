"""The models that average the blades round the disc, with quasi-static flapping."""

from .entry import SOURCE_FOLDERS, call

__all__ = ["SOURCE_FOLDERS", "call"]
