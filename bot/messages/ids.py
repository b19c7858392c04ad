"""What a button carries. It says what was pressed; who may press it is checked elsewhere."""

import re
import secrets
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from bot.model.ids import NO_TABLE, TableId
from games.core.seats import REFEREE, Seat


class Route(StrEnum):
    """Where a press leads. The values are in buttons that are already posted, so they stay."""

    JOIN = "join"
    LEAVE = "leave"
    ADD_COMPUTER = "add"
    REMOVE_COMPUTER = "remove"
    REMOVE_PLAYER = "removeplayer"
    SET = "set"
    START = "start"
    REMATCH = "rematch"
    PLAY = "play"
    PICK = "pick"
    BACK = "back"
    PAGE = "page"
    MORE = "more"
    NEXT = "next"
    BOARD = "board"
    HAND = "hand"
    SHEET = "sheet"
    LOG = "log"
    RESIGN = "resign"
    CONFIRM_RESIGN = "resigned"
    GAMES = "games"
    RULES = "rules"
    UNDO = "undo"
    ACTS = "acts"
    REVERSE = "reverse"
    PLAN = "queue"
    GIVE_A_DAY = "giveaday"
    CALL_TIME = "calltime"
    PUT_OUT = "putout"
    NUDGE = "nudge"
    TAKE_SEAT = "takeseat"
    PRIVACY = "privacy"
    EXPORT_DATA = "export"
    ERASE = "erase"
    ADMIN_TABLES = "admintables"
    AUDIT = "audit"
    REPORTS = "reports"
    ACT_AS = "hat"
    WORDS = "words"
    FINISH = "finish"
    PASTE = "paste"
    PASTED = "pasted"
    ASK_GUEST = "askguest"
    ADD_SEAT = "addseat"
    REMOVE_SEAT = "removeseat"
    HINT = "hint"
    REPLAY = "replay"
    REVIEW = "review"
    ANIMATE = "animate"
    POST_ANIMATION = "postanimation"
    EXPORT_GAME = "record"
    DEALS = "deals"
    DEAL_HISTORY = "dealhistory"
    LEDGER = "ledger"
    OFFER = "offer"
    ACCEPT = "accept"
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    MARK = "mark"
    MUTE = "mute"
    DRAFT = "draft"
    EDITOR = "editor"
    COUNTER = "counter"
    WARE = "ware"
    AMOUNT = "amount"
    PUBLIC = "public"
    LIFETIME = "lifetime"
    PROMISE = "promise"
    PROMISED = "promised"
    SEND = "send"
    TAKERS = "takers"
    USUAL = "usual"
    ASK_AMOUNT = "askamount"
    MEET_PRICE = "price"
    PARTIES = "parties"
    RECORD_DEAL = "recorddeal"
    CONFIRM_DEAL = "confirmdeal"
    CANCEL_DEAL = "canceldeal"
    WHISPER = "whisper"
    WHISPERED = "whispered"
    READ_WHISPER = "readwhisper"
    REPORT = "report"
    JOIN_LEAGUE = "joinleague"
    LEAVE_LEAGUE = "leaveleague"
    END_LEAGUE = "endleague"
    STANDINGS = "standings"
    LEAGUE_GAMES = "leaguegames"
    NEXT_SEASON = "nextseason"
    HELP = "help"
    SET_UP = "setup"
    LEARN = "learn"
    PRACTISE = "practise"
    PUZZLE = "puzzle"
    FIND = "find"
    LOOK_FOR = "lookfor"
    STOP_LOOKING = "stoplooking"
    TAKE_COMPUTERS = "takecomputers"


# Numbers are kept short enough for SQLite.
_ID = re.compile(rf"(?:[\w-]{{6}}~)?({'|'.join(Route)}):([0-9]{{1,15}}):([0-9]{{1,15}}):(.*)")


class Press(NamedTuple):
    route: Route
    table_id: TableId = NO_TABLE
    number: int = 0
    """Usually the person's prompt, which tells a stale button from a fresh one; or a page."""
    value: str = ""

    def __str__(self) -> str:
        return f"{self.route}:{self.table_id}:{self.number}:{self.value}"

    def as_new_id(self) -> str:
        """An id for a form. Given one that it has seen, a phone shows what was entered then."""
        return f"{secrets.token_urlsafe(4)}~{self}"

    @property
    def seat(self) -> Seat:
        """The seat that a press made by `seat_press` carries."""
        return self.number + REFEREE

    @classmethod
    def parse(cls, custom_id: str) -> Self | None:
        match = _ID.fullmatch(custom_id)
        return match and cls(Route(match[1]), TableId(int(match[2])), int(match[3]), match[4])


def number_in(text: str) -> int:
    """A number that a client sent back, or 0 if it is none that the bot could have sent."""
    return int(text) if re.fullmatch("[0-9]{1,15}", text) else 0


def ids_in(texts: Iterable[str]) -> list[int]:
    """The Discord ids among what a client sent back."""
    return [int(text) for text in texts if re.fullmatch("[0-9]{1,19}", text) and int(text) < 2**63]


def seat_press(route: Route, table_id: TableId, seat: Seat) -> Press:
    """A press that carries a seat.

    An id has no minus sign, so seats are counted from the referee's.
    """
    return Press(route, table_id, seat - REFEREE)
