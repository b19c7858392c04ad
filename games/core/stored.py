"""The bases of all that is saved. Loading refuses a field that it does not know.

Otherwise a renamed field would be dropped in silence, and its default taken instead.
"""

from msgspec import Struct


class Stored(Struct, forbid_unknown_fields=True):
    """A record that is changed in place."""


class StoredValue(Struct, frozen=True, forbid_unknown_fields=True):
    """A record that is never changed, only replaced."""
