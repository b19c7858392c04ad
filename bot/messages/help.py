"""The answer to /help."""

from bot.messages.blocks import Message
from bot.messages.commands import clickable
from bot.messages.rules import list_of_games

HELP = """## Polemos
Ancient-war tabletop games, played a turn at a time over days.
### Playing
1. /new opens a lobby. Friends press **Join**, the host adds computers and presses **Start**.
2. The game runs in a thread. When you are up I DM you the board, your hand and your legal moves. \
If your DMs are closed, I ping you in the thread.
3. Tap your move, in the DM or behind any **Play** button. Or type it: each game has a command of \
its name, such as /iliad deploy.
New to a game? /new with **practice** starts at once, and teaches as you play.
### Commands
/play your panel · /games your games, and open lobbies
/challenge and /invite keep seats for friends · /league standings your league
/board the table · /hand your cards · /log the story so far
/deal offer bargain · /whisper talk in private, in games that have deals
/rules how to play, or look up a card
/plan your next moves · /undo take back a move · /resign give up your seat
/settings quiet hours, reminders, pings, text-only boards · /away stop your clocks
/replay a game move by move · /ladder ratings · /stats results
/export the ledger as CSV · /template and /upload your own rosters and decks
/saved list the uploads that this server keeps
/block someone who pesters you, or /unblock them
/privacy your data · /admin tables for moderators
-# In a game's thread, commands mean that game. Elsewhere they mean the one that waits for you."""


def help_page() -> Message:
    return [clickable(HELP), *list_of_games()]
