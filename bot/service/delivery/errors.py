"""What Discord's errors mean. Its codes say that; one HTTP status covers many causes."""

from enum import IntEnum
from math import ceil

import discord

from bot import faults


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    QUARANTINED = 20026
    NAME_NOT_ALLOWED = 20031
    TOO_MANY_OLD_EDITS = 30046
    DMS_TOO_FAST = 40003
    TOO_LARGE = 40005
    ALREADY_ACKNOWLEDGED = 40060
    NO_ACCESS = 50001
    DMS_CLOSED = 50007
    NO_PERMISSION = 50013
    MALFORMED = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    HAS_A_THREAD = 160004
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    AUTOMOD_MESSAGE = 200000
    AUTOMOD_TITLE = 200001
    UPLOADS_LIMITED = 400001


NAME_REFUSED = (Code.NAME_NOT_ALLOWED, Code.AUTOMOD_TITLE)
_RATE_LIMITS = (Code.DMS_TOO_FAST, Code.TOO_MANY_OLD_EDITS)


def is_refusal(error: Exception) -> bool:
    """Whether Discord will refuse the request again, until someone changes something."""
    if not isinstance(error, discord.HTTPException) or error.code in _RATE_LIMITS:
        return False
    return 400 <= error.status < 500 and error.status != 429


def is_hopeless(error: Exception) -> bool:
    """Whether the letter itself is at fault, so that sending it later is no use."""
    if not isinstance(error, discord.HTTPException):
        return not isinstance(error, faults.OUTSIDE)
    unsendable = Code.MALFORMED, Code.TOO_LARGE, Code.AUTOMOD_MESSAGE
    # A proxy refuses a large body before Discord sees it, and so gives no code.
    return error.code in unsendable or error.status == 413


def seconds_to_wait(limit: discord.RateLimited) -> int:
    return ceil(limit.retry_after) + 1  # The bot's clock counts whole seconds.
