"""What the answers are called."""

from games.core.ask import Choice
from games.herald.moves import previews
from games.herald.pieces import Delivery, Errand, Site
from games.herald.view import View


def name(text: str) -> Choice:
    return Choice(text.lower(), text)


def number(amount: int) -> Choice:
    return Choice(str(amount), str(amount))


def errand(view: View, option: Errand) -> Choice:
    preview = previews.of_errand(view, option)
    if option.site is Site.COURT:
        return Choice(f"court-{option.rival}", str(option), preview)
    label = option.buys if option.site is Site.WORKSHOP else option.site.value
    return Choice(label.lower(), label, preview)


def delivery(option: Delivery) -> Choice:
    label = f"Feed {option.name}" if option.feed else f"{option.name} goal"
    label += f" up to {option.limit}" if option.limit else ""
    return Choice(label.lower(), label, aliases=() if option.feed else (str(option),))
