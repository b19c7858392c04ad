"""What the answers are called."""

from games.core.ask import Choice
from games.herald import data
from games.herald.pieces import Delivery, Errand, Site
from games.herald.printed.words import amounts
from games.herald.view import View


def name(text: str) -> Choice:
    return Choice(text.lower(), text)


def number(amount: int) -> Choice:
    return Choice(str(amount), str(amount))


def errand(view: View, option: Errand) -> Choice:
    label = option.buys if option.site is Site.WORKSHOP else option.site.value
    match option.site:
        case Site.HARBOUR:
            load = data.HARBOUR_LOAD * view.act
            preview = f"Up to {load} of one commodity, at {data.HARBOUR_PRICE} Talents each"
        case Site.WORKSHOP:
            preview = f"Build it at the Workshop for {amounts(data.WORK_COSTS[option.buys])}"
        case Site.TEMPLE:
            preview = f"{data.TEMPLE_TYCHE} Tyche and a Divine Favour"
        case Site.CONTROL:
            preview = "Deliver before those who do not go"
        case Site.COURT:
            return Choice(f"court-{option.rival}", str(option), "Needed for your card")
    return Choice(label.lower(), label, preview)


def delivery(option: Delivery) -> Choice:
    label = f"Feed {option.name}" if option.feed else f"{option.name} goal"
    label += f" up to {option.limit}" if option.limit else ""
    return Choice(label.lower(), label, aliases=() if option.feed else (str(option),))
