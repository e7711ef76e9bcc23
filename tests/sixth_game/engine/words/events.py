"""Each event as a line of the log."""

from .names import CARD_NAMES


def tell(event, names):
    match event.kind:
        case "swap" | "stand":
            return f"{names.does(event.seat, f'{event.kind}s')}."
        case "show":
            card = CARD_NAMES[event.pieces[event.seat].face]
            return f"{names.does(event.seat, 'wins')} with the {card}."
    return ""
