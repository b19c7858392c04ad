"""Messages for screen readers."""

from bot.messages.blocks import Message, room_left
from bot.messages.text import plain
from games.core.words import clipped
from renderers.renderer import Picture


def without_pictures(message: Message) -> Message:
    """Replace each picture with its text, as far as the message has room for that."""
    room = room_left(message)
    spoken: Message = []
    # A text has its names in bold, and a picture's words do not.
    texts = [block.replace("**", "") for block in message if isinstance(block, str)]
    for block in message:
        if not isinstance(block, Picture):
            spoken.append(block)
        elif room > 2 and (words := clipped(plain(block.text), room - 1)) not in texts:
            spoken.append(words)
            room -= len(words) + 1
    return spoken
