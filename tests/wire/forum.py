"""A forum channel that requires a tag, and its posts."""

from dataclasses import dataclass

FORUM = 5
REQUIRE_TAG = 1 << 4
TAGS = {"51": "Open", "52": "Running", "53": "Finished", "54": "League", "55": "Iliad"}
"""By id. Only one game has a tag of its own."""
MOST_TAGS, LONGEST_NAME = 5, 100

FORUM_CHANNEL = {
    "id": str(FORUM),
    "type": 15,
    "name": "games",
    "position": 0,
    "flags": REQUIRE_TAG,
    "available_tags": [
        {"id": tag, "name": name, "moderated": False, "emoji_id": None, "emoji_name": None}
        for tag, name in TAGS.items()
    ],
}


@dataclass
class Post:
    name: str
    applied_tags: list
    archived: bool = False

    @property
    def tags(self):
        return {TAGS[tag] for tag in self.applied_tags}

    @property
    def error(self):
        """The code with which Discord refuses to have a post like this, if it does."""
        are_tags_valid = len(self.applied_tags) <= MOST_TAGS and {*self.applied_tags} <= {*TAGS}
        if not (are_tags_valid and 1 <= len(self.name) <= LONGEST_NAME):
            return 50035
        return None if self.applied_tags else 40067
