"""Messages for screen readers."""

from bot.messages.blocks import Beside, Message
from bot.messages.text import clipped, plain
from renderers.renderer import Picture

TEXT_LIMIT = 4000


def without_pictures(message: Message) -> Message:
    """Each picture gives way to its words, as far as the message has room for them."""
    texts = [b.text if isinstance(b, Beside) else b for b in message if isinstance(b, str | Beside)]
    room = TEXT_LIMIT - sum(map(len, texts))
    spoken: Message = []
    for block in message:
        if not isinstance(block, Picture):
            spoken.append(block)
        elif room > 1 and (words := clipped(plain(block.text), room)) not in texts:
            spoken.append(words)
            room -= len(words)
    return spoken
