from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest

from bot import utc
from bot.play.timing.time_zones import read_zone, told_zone, zone_choices
from games.core.refusal import Refused
from games.core.steps import PREVIEW_MARK

PLACES = [zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")]


@pytest.fixture(autouse=True, params=[1, 7], ids=["January", "July"])
def season(request, monkeypatch):
    monkeypatch.setattr(utc, "moment", lambda: datetime(2026, request.param, 15, tzinfo=UTC))


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("EUROPE/ATHENS", "Europe/Athens"),
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Port of Spain", "America/Port_of_Spain"),
        ("Buenos Aires", "America/Argentina/Buenos_Aires"),
        ("Delhi", "Asia/Kolkata"),
        ("Beijing", "Asia/Shanghai"),
        ("Boston", "America/New_York"),
        ("India", "Asia/Kolkata"),
        ("Germany", "Europe/Berlin"),
        ("the Netherlands", "Europe/Amsterdam"),
        ("South Korea", "Asia/Seoul"),
        ("UK", "Europe/London"),
        ("EST", "America/New_York"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("cet", "Europe/Paris"),
        ("utc", "UTC"),
        ("GMT+0", "UTC"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("+5.5", "Asia/Kolkata"),
        ("GMT+0545", "Asia/Kathmandu"),
        ("UTC-3:30", "America/St_Johns"),
    ],
)
def test_an_exact_name_is_taken(typed, zone):
    assert read_zone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "hours"), [("UTC+2", 2), ("gmt +02:00", 2), ("UTC−5", -5), ("-12", -12), ("+14", 14)]
)
def test_an_offset_keeps_its_sign(typed, hours):
    zone = read_zone(typed)
    assert utc.moment().astimezone(ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)
    assert told_zone(zone) == f"UTC{hours:+}"


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        ("San Juan", ["America/Puerto_Rico", "America/Argentina/San_Juan"]),
        ("Victoria", ["America/Vancouver", "Australia/Melbourne"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("USA", ["America/New_York", "America/Chicago", "America/Los_Angeles"]),
        ("Cordoba", ["Europe/Madrid", "America/Argentina/Cordoba"]),
        ("Saint Petersburg", ["Europe/Moscow", "America/New_York"]),
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("CST", ["America/Chicago", "Asia/Shanghai"]),
        ("GMT", ["Europe/London", "UTC"]),
        ("Etc/GMT+2", ["UTC+2", "UTC-2"]),
        ("UTC+9:30", ["Australia/Adelaide", "Australia/Darwin"]),
        ("York", ["America/New_York"]),
        ("Athen", ["Europe/Athens"]),
        ("Kathmando", ["Asia/Kathmandu"]),
        ("Athens, Georgia", ["Europe/Athens", "America/New_York"]),
    ],
)
def test_several_meanings_or_a_near_miss_are_offered_and_not_taken(typed, zones):
    with pytest.raises(Refused) as refusal:
        read_zone(typed)
    assert all(zone in str(refusal.value) for zone in zones)
    assert set(zones) <= {choice.value for choice in zone_choices(typed)[:25]}


@pytest.mark.parametrize("typed", ["UTC+15", "UTC+2:10", "EST+1", "???", "../../UTC/x", "x" * 300])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refused, match="a large city"):
        read_zone(typed)


def test_every_zone_is_taken_by_its_own_name():
    assert [read_zone(zone) for zone in PLACES] == PLACES


@pytest.mark.parametrize("typed", ["", "Bostn", "s", "UTC 3", "Congo", "Virgin"])
def test_a_suggestion_means_the_same_by_its_name_as_by_its_value(typed):
    choices = zone_choices(typed)
    assert choices
    for choice in choices:
        for sent in (choice.value, choice.label, f"{choice.label}{PREVIEW_MARK}{choice.preview}"):
            assert told_zone(read_zone(sent)) == choice.value
