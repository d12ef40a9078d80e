"""The errors whose message is written for the user."""


class DynbemError(ValueError):
    """Bad input or an impossible request. The message names the cause."""
