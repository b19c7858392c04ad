"""What a demo opens with. This needs no simcord, so mistakes are explained without it."""

from dataclasses import dataclass, field

from games.core.game import LENGTH, AnyGame, Options
from games.core.refusal import Refused

NAMES = (
    *("Sappho", "Solon", "Aspasia", "Thales", "Corinna", "Pindar"),
    *("Hypatia", "Zeno", "Phoebe", "Myron", "Daphne", "Timon"),
)
"""For people, and then for guests. None is a computer's name."""


@dataclass(frozen=True)
class DemoSetup:
    game: AnyGame | None
    """With none, the demo is of a server that the bot has just joined."""
    people: int = 1
    practice: bool = False
    options: Options = field(default_factory=dict)

    def check(self) -> None:
        if self.game:
            self._check_game(self.game)
        elif self.practice or self.options:
            raise Refused("--practice, --length and --option are for a game, not for the server.")
        elif self.people > len(NAMES):
            raise Refused(f"The server has room for {len(NAMES)} people, not {self.people}.")

    def _check_game(self, game: AnyGame) -> None:
        game.settings(self.options)
        most = game.seats[-1] + bool(game.referee)
        if self.people > most:
            raise Refused(f"{game.title} has room for {most} people, not {self.people}.")
        if self.practice and (self.people > 1 or game.referee):
            raise Refused("Practice is one person against computers, at a table with no referee.")
        if self.practice and set(self.options) - {LENGTH}:
            raise Refused("Practice has no lobby, so only its --length can be chosen.")
