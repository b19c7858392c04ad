"""A person's quiet hours."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.model.people import Person
from games.core.refusal import Refused

LONGEST_QUIET = 16 * 60
_TIME = r"(\d{1,2})(?:[:.h](\d\d))? *([ap]m)?"


def quiet_around(person: Person, moment: int) -> range | None:
    """The stretch of quiet hours that `moment` falls in, if it does."""
    if person.quiet is None:
        return None
    start, end = person.quiet
    zone = ZoneInfo(person.zone)
    today = datetime.combine(datetime.fromtimestamp(moment, zone).date(), time(), zone)
    for midnight in (today - timedelta(days=1), today):
        begins = midnight + timedelta(minutes=start)
        ends = midnight + timedelta(minutes=end, days=end < start)
        if moment in (stretch := range(int(begins.timestamp()), int(ends.timestamp()))):
            return stretch
    return None


def read_quiet_hours(text: str) -> tuple[int, int] | None:
    """Read quiet hours typed as '22-8', '22:30–07:00', '10pm to 8am' or 'none'."""
    text = text.strip().lower()
    if text in ("none", "off", "no"):
        return None
    match = re.fullmatch(rf"{_TIME} *(?:-|–|to) *{_TIME}", text)
    if not match:
        raise Refused("Write quiet hours as 22-8, 22:30-07:00 or 10pm-8am, or as none.")
    start, end = _minutes(*match.groups()[:3]), _minutes(*match.groups()[3:])
    if not 0 < (end - start) % (24 * 60) <= LONGEST_QUIET:
        raise Refused(f"Quiet hours last up to {LONGEST_QUIET // 60} hours, by the 24-hour clock.")
    return start, end


def told_quiet_hours(quiet: tuple[int, int] | None) -> str:
    return "–".join(f"{m // 60:02}:{m % 60:02}" for m in quiet) if quiet else "none"


def _minutes(hours: str, minutes: str | None, half: str | None) -> int:
    hour, minute = int(hours), int(minutes or 0)
    if hour > (12 if half else 24) or minute > 59:
        raise Refused(f"{hours}:{minute:02}{half or ''} is not a time of day.")
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return hour % 24 * 60 + minute
