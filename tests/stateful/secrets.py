"""The words of whispers and notes, and who may read each, as their authors meant it."""

import re

WORDS = re.compile(r"secret \d+ of ours")


class Secrets:
    def __init__(self):
        self.deleted = set()
        """Those whose authors have deleted their data."""
        self._authors = {}
        self._readers = {}

    def new(self, author, readers):
        words = f"secret {len(self._authors)} of ours"
        self._authors[words], self._readers[words] = author, {author.id, *readers}
        return words

    def pass_on(self, words, person, readers):
        assert person.id in self._readers[words]
        self._readers[words] |= readers

    def deleted_by(self, person):
        self.deleted |= {words for words, author in self._authors.items() if author is person}

    def check(self, shown, reader):
        """With no `reader`, anyone can see the message. Its menus count too."""
        for words in WORDS.findall(f"{shown.words} {shown.stored.components}"):
            assert reader, f"everyone was shown {words!r}"
            assert reader.id in self._readers[words], f"{reader} was shown {words!r}"
