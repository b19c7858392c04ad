"""Why a game leaves a rating as it was."""

from enum import StrEnum


class Unrated(StrEnum):
    """The values are stored. Those down to VOIDED hold for a whole table."""

    PRACTICE = "practice"
    REFEREED = "refereed"
    COMPUTERS = "computers"
    RESTORED = "restored"
    ABANDONED = "abandoned"
    COMPUTER_WON = "computer won"
    DECIDED_EARLY = "decided early"
    UNKNOWN = "unknown"
    """It ended under a release that kept no reason."""
    VOIDED = "voided"

    LEFT_EARLY = "left early"
    SUBSTITUTE = "substitute"
    RIVAL_REMOVED = "rival removed"
    NO_RIVAL = "no rival"
