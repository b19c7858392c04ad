"""The time zone that a person means by a name, a place, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from bot import utc
from games.core.ask import Choice
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.steps import PREVIEW_MARK
from games.core.words import clipped, listed

MOST_LISTED = 12

# Names that tzdata lacks. One that stands under several zones must be chosen among them.
# People type EST or CET all year, so an abbreviation means a place, with its summer time.
# Among zones that keep the same time, one that is listed here stands for the others.
_OTHER_NAMES = {
    "America/New_York": "ET, EST, EDT, Eastern, Atlanta, Boston, Georgia, Miami, Philadelphia, "
    "St Petersburg, Washington, Washington DC, New York City, NYC",
    "America/Chicago": "CT, CST, CDT, Central, Austin, Dallas, Houston, Minneapolis",
    "America/Denver": "MT, MST, MDT, Mountain, Salt Lake City",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PT, PST, PDT, Pacific, California, Las Vegas, San Diego, "
    "San Francisco, Seattle, Washington",
    "America/Anchorage": "AKST, AKDT",
    "Pacific/Honolulu": "HST",
    "America/Toronto": "Ottawa",
    "America/Winnipeg": "Manitoba",
    "America/Edmonton": "Calgary",
    "America/Halifax": "AST, ADT",
    "America/Vancouver": "Victoria",
    "America/Puerto_Rico": "AST, San Juan",
    "America/Argentina/San_Juan": "San Juan",
    "America/Mexico_City": "CST",
    "America/Sao_Paulo": "BRT, Brasília, Rio de Janeiro",
    "America/Argentina/Cordoba": "Córdoba",
    "Europe/London": "GMT, BST, UK, United Kingdom, Great Britain, England, Scotland, Wales, "
    "Northern Ireland, Edinburgh, Glasgow",
    "UTC": "GMT, Etc/GMT, Etc/UTC",
    "Europe/Lisbon": "WET, WEST",
    "Europe/Paris": "CET, CEST, Central European",
    "Europe/Amsterdam": "Holland",
    "Europe/Berlin": "Cologne, Frankfurt, Hamburg, Munich",
    "Europe/Madrid": "Barcelona, Córdoba",
    "Europe/Prague": "Czechia",
    "Europe/Rome": "Milan",
    "Europe/Athens": "EET, EEST",
    "Europe/Kyiv": "Kharkiv",
    "Europe/Istanbul": "Ankara, Türkiye",
    "Europe/Moscow": "MSK, St Petersburg",
    "Africa/Johannesburg": "SAST, Cape Town",
    "Asia/Kolkata": "IST, Bangalore, Bengaluru, Chennai, Delhi, Mumbai, New Delhi",
    "Europe/Dublin": "IST",
    "Asia/Jerusalem": "IST",
    "Asia/Riyadh": "AST",
    "Asia/Dubai": "UAE, Abu Dhabi",
    "Asia/Karachi": "PKT, Islamabad, Lahore",
    "Asia/Ho_Chi_Minh": "Hanoi, Ho Chi Minh City",
    "Asia/Shanghai": "CST, Beijing, Guangzhou, Shenzhen",
    "Asia/Hong_Kong": "HKT",
    "Asia/Singapore": "SGT",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST, Osaka",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Sydney": "AEST, AEDT",
    "Australia/Melbourne": "Victoria",
    "Australia/Brisbane": "AEST",
    "Pacific/Auckland": "NZ, NZST, NZDT, Wellington",
}
_OTHER_COUNTRY_NAMES = {"US": ["US", "USA", "United States of America"]}
_IGNORED_WORDS = ("and", "the", "standard", "daylight", "summer", "time")

_OFFSET = re.compile(r"(etc/)?(?:utc|gmt)?([+-]?)(\d{1,2})(?:[:.h]?([0-5]\d))?")


def read_zone(text: str) -> str:
    """The zone that a text names exactly.

    Refuses if it could mean zones that keep different times.
    """
    text = text.partition(PREVIEW_MARK)[0]
    meant = _meant(text)
    if len(meant) == 1:
        return meant[0]
    names = [told_zone(zone) for zone in meant] or list(_near(text).values())
    question = f"Which time zone is “{clipped(text, 60)}”?"
    if not names:
        raise Refused(f"{question} Name a large city in it, such as Athens or New York.")
    others = ["a large city near you"] if names[MOST_LISTED:] or not meant else []
    raise Refused(f"{question} Write {listed([*names[:MOST_LISTED], *others], 'or')}.")


def zone_choices(text: str) -> list[Choice]:
    """Suggest the zones that a text means, and then those that it resembles.

    `read_zone` accepts both the label and the value of each.
    """
    text = text.partition(PREVIEW_MARK)[0]
    names = {zone: told_zone(zone) for zone in (_meant(text) if text.strip() else _OTHER_NAMES)}
    for zone, name in _near(text).items():
        names.setdefault(zone, name)
    now = utc.moment()
    return [
        Choice(told_zone(zone), name, f"{now.astimezone(ZoneInfo(zone)):%H:%M} now")
        for zone, name in names.items()
    ]


def told_zone(zone: str) -> str:
    """A zone's name for a reader. The sign of an Etc/GMT zone is reversed: Etc/GMT-2 is UTC+2."""
    fixed = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(fixed[1]):+}" if fixed else zone


def _meant(text: str) -> list[str]:
    """One zone for each way of keeping time that the text can mean."""
    signed = re.sub("[−–]", "-", "".join(text.lower().split()))
    offset = _OFFSET.fullmatch(re.sub(r"[.,]5$", ":30", signed))
    zones = _at_offset(*offset.groups()) if offset else _zones_by_key().get(_key(text), [])
    now = utc.moment()
    year = [now + timedelta(days=day) for day in range(366)]
    distinct: dict[tuple[timedelta | None, ...], str] = {}
    for zone in sorted(zones, key=lambda zone: zone not in _OTHER_NAMES):
        distinct.setdefault(_offsets(zone, year), zone)
    return list(distinct.values())


def _at_offset(etc: str | None, sign: str, hours: str, minutes: str | None) -> list[str]:
    """The zones at a typed offset.

    Etc/GMT+2 gives both signs, as few know that its sign is reversed.
    """
    signs = [1, -1] if etc or not sign else [int(f"{sign}1")]
    if not int(minutes or 0):
        whole = [way * int(hours) for way in signs]
        return [f"Etc/GMT{-hour:+}" if hour else "UTC" for hour in whole if -12 <= hour <= 14]
    # tzdata has fixed zones only for whole hours.
    wanted = {way * timedelta(hours=int(hours), minutes=int(minutes or 0)) for way in signs}
    seasons = [utc.moment() + timedelta(days=day) for day in (0, 91, 182, 273)]
    places = [row[2] for row in _tzdata_table("zone.tab")]
    return [zone for zone in places if wanted.intersection(_offsets(zone, seasons))]


def _offsets(zone: str, moments: Iterable[datetime]) -> tuple[timedelta | None, ...]:
    info = ZoneInfo(zone)
    return tuple(moment.astimezone(info).utcoffset() for moment in moments)


def _near(text: str) -> dict[str, str]:
    """The zones whose names resemble the text, each with a name that means it alone."""
    near: dict[str, str] = {}
    for part in text.split(",")[:2]:
        for name in best_matches(part, list(_names()), lambda name: [name], unfinished=True):
            zones = _zones_by_key()[_key(name)]
            for zone in _meant(name) if zones[1:] else zones:
                near.setdefault(zone, zone if zones[1:] else name)
    return near


@cache
def _names() -> dict[str, list[str]]:
    """The zones that each name stands for: a zone's own, a country's, or one that tzdata lacks."""
    names = defaultdict(list)
    for zone in sorted(available_timezones()):
        if zone == "UTC" or ("/" in zone and not zone.startswith("Etc/")):
            names[zone].append(zone)
    countries = {row[0]: row[1] for row in _tzdata_table("iso3166.tab")}
    for code, _, zone, *_ in _tzdata_table("zone.tab"):
        # “Korea (South)” is also Korea and South Korea.
        country, _, part = countries[code].removesuffix(")").partition(" (")
        spellings = [country, f"{part} {country}", countries[code]] if part else [country]
        for name in [*spellings, *_OTHER_COUNTRY_NAMES.get(code, [])]:
            names[name].append(zone)
    for zone, others in _OTHER_NAMES.items():
        for name in others.split(", "):
            names[name].append(zone)
    return dict(names)


@cache
def _zones_by_key() -> dict[str, list[str]]:
    """As `_names`, by each name's search key.

    The city that ends a zone's name is a name too, unless that already means something else.
    """
    named: dict[str, list[str]] = defaultdict(list)
    cities: dict[str, list[str]] = defaultdict(list)
    for name, zones in _names().items():
        named[_key(name)] += zones
        cities[_key(name.rpartition("/")[2])] += zones
    return cities | named


def _key(name: str) -> str:
    words = (word for word in words_in(name) if word not in _IGNORED_WORDS)
    return "".join("st" if word == "saint" else word for word in words)


def _tzdata_table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
