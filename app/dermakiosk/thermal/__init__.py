"""Active thermography: from a recording of cooled skin to findings."""

from enum import StrEnum

COOLING_S = 60
RECOVERY_S = 90


class OutlineKind(StrEnum):
    """Whether an outline is the network's, or the one that the clinician accepted."""

    AUTOMATIC = "automatic"
    CORRECTED = "corrected"
