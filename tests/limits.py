"""Discord's limits, most of which neither discord.py nor simcord checks."""

import re

from simcord.components import walk_components

SILENT = 1 << 12
BUTTON, MENU, TEXT, GALLERY = 2, 3, 10, 12


def check_components(components):
    parts = list(walk_components(components))
    assert len(parts) <= 40
    assert sum(len(part["content"]) for part in parts if part["type"] == TEXT) <= 4000
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    assert len(ids) == len(set(ids))
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for part in parts:
        if part["type"] == BUTTON:
            assert 1 <= len(part["label"]) <= 80
        if part["type"] == MENU:
            assert 1 <= len(part["options"]) <= 25
            texts = [
                o.get(key) or ""
                for o in part["options"]
                for key in ("label", "value", "description")
            ]
            assert max(map(len, texts)) <= 100
        if part["type"] == GALLERY:
            assert all(1 <= len(item["description"]) <= 1024 for item in part["items"])


def check_notification(body):
    """A message is silent, or has one plain line for a phone to show."""
    if body.get("flags", 0) & SILENT:
        return
    about_a_game = r"[\w &:]+ #\d+[\w ]*"
    about_none = r"who wants a game\?|No game has been found yet"
    assert re.fullmatch(rf"(<@&?\d+> )*({about_a_game}|{about_none})", body["content"])
    assert not body.get("components")


def check_requests(requests):
    for request in requests:
        body = request.json if isinstance(request.json, dict) else {}
        body = body.get("data") or body
        check_components(body.get("components") or [])
        assert not body.get("embeds"), "people can turn embeds off"
        assert len(body.get("custom_id", "")) <= 100
        if request.method == "POST" and request.path.endswith("/messages"):
            check_notification(body)
        choices = body.get("choices") or []
        assert len(choices) <= 25
        assert all(1 <= len(c["name"]) <= 100 and len(str(c["value"])) <= 100 for c in choices)
        if request.path.endswith("/threads"):
            assert len(body["name"]) <= 100
        if body.get("components") and "title" not in body:
            assert body["allowed_mentions"]["parse"] == []
