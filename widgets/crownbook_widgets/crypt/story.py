"""What happens at the table, in words that give away no secret."""

from collections.abc import Sequence
from typing import NamedTuple

from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import listed, plural
from crownbook_engine.crypt.model.ghost import groups
from crownbook_engine.crypt.model.moves import Deal, Top, bid_words
from crownbook_engine.crypt.model.pieces import Slot
from crownbook_engine.crypt.model.scoring import rank
from crownbook_engine.crypt.model.state import Crypt
from crownbook_engine.crypt.model.transition import Event
from crownbook_engine.crypt.model.view import CryptView

from ..kit.markup import Content, says, tag
from .pieces import dice_words, die

GHOST_NAME = "The Ghost"
PLACES = ("left", "middle", "right")
_SECONDS = {"roll": 1.5, "reroll": 1.3, "haunt": 1.3, "tie": 1.5, "rest": 1.1, "idols": 1.3}


class Step(NamedTuple):
    """A line of the story: an ``event``, or with none, the Reveal or the result on a ``table``."""

    table: Crypt
    event: Event | None = None

    @property
    def seconds(self) -> float:
        """How long the step stays on show."""
        return _SECONDS.get(self.event.what, 0.8) if self.event else 0.8

    def words(self, names: Sequence[str]) -> str:
        """Tell the step."""
        if self.event:
            return tell(self.event, seat_names(self.table, names))
        if self.table.stage == "over":
            return result(self.table, names)
        return f"Round {self.table.round}. The Crypt holds {_cards(self.table.row)}."

    def dice(self) -> Content:
        """Draw the dice that were rolled, with a cross on each that failed."""
        if not (self.event and self.event.faces):
            return None
        efforts = self.event.efforts or [0] * len(self.event.faces)
        drawn = (
            die(face, ".is-rolled.is-failed" if face < effort else ".is-rolled")
            for face, effort in zip(self.event.faces, efforts, strict=True)
        )
        return tag(f"span.cry-dice.is-seat-{colour(self.table, self.event.seat)}", drawn)


def colour(table: Crypt, seat: int) -> int:
    """Give the number of a seat's colour. The Ghost is white."""
    return 4 if table.solo and seat else seat


def seat_names(table: Crypt, names: Sequence[str]) -> list[str]:
    """Name every place at a table, the Ghost's included."""
    return [names[0], GHOST_NAME] if table.solo else list(names[: table.players])


def steps(move: Move, before: CryptView, after: CryptView) -> list[Step]:
    """List the steps that a move sets off."""
    if isinstance(move, Deal | Top):
        return [] if after.table.stage in {"deal", "top"} else [Step(after.table)]
    found = [Step(event.table, event) for event in before.table.events(move)]
    return [*found, Step(after.table)] if after.to_move is None else found


def _cards(slots: Sequence[Slot]) -> str:
    return listed([f"the {slot.card.public_name}" for slot in slots])


def _object(name: str) -> str:
    return {"You": "you", GHOST_NAME: "the Ghost"}.get(name, name)


def _roll_words(event: Event) -> str:
    rolls = zip(event.faces, event.efforts, strict=True)
    lost = sum(face < effort for face, effort in zip(event.faces, event.efforts, strict=True))
    against = listed([f"{face} against {effort}" for face, effort in rolls])
    if event.what == "reroll":
        return f"{against}: the die {'stays exhausted' if lost else 'is saved'}"
    return f"{against}: {dice_words(lost) if lost else 'no die'} exhausted"


def tell(event: Event, names: Sequence[str], card: str = "") -> str:
    """Tell an event. ``card`` names the card of a bid, where the cards themselves are not known."""
    name, dice = names[event.seat], event.efforts

    def does(verb: str) -> str:
        return says(name, f"{verb}s", verb)

    match event.what:
        case "bid":
            (old,) = event.slots
            bid = f"{does('bid')} {bid_words(len(dice), dice[0])} on {card or _cards([old])}"
            return f"{bid}, pushing {_object(names[old.seat])} out." if old.dice else f"{bid}."
        case "recover":
            return (
                f"{does('recover')} {dice_words(len(dice))}."
                if dice
                else f"{says(name, 'passes', 'pass')}."
            )
        case "peek":
            return f"{does('flip')} a Manuscript to look at what lies face down."
        case "steal":
            return f"{does('flip')} two Pottery to take {_cards(event.slots)}."
        case "revive":
            return f"{does('flip')} two Remains to ready a die."
        case "haunt":
            bids = [bid_words(*group) for group in groups(event.faces)]
            order = f"only {bids[0]}" if event.table.lights_out else ", then ".join(bids)
            return f"{does('roll')} {listed(list(map(str, event.faces)))}, and tries {order}."
        case "aside":
            return f"The Ghost’s {bid_words(len(dice), dice[0])} beats nothing, and is set aside."
        case "rest":
            return f"{does('recover')} {dice_words(len(dice))} for free, holding no card."
        case "discard":
            return f"Discarded: {_cards(event.slots)}."
        case "roll":
            return f"{does('roll')} {_roll_words(event)}."
        case "reroll":
            return f"{does('flip')} an Idol to roll {_roll_words(event)}."
        case "collect":
            return f"{does('collect')} {_cards(event.slots)}."
        case "idols":
            return f"{does('flip')} two Idols, for 5 coins at the end."
        case "tie":
            return f"{does('roll')} {sum(event.faces)} to break the tie."


def result(table: Crypt, names: Sequence[str]) -> str:
    """Say how a game ended."""
    total = table.scores()[table.tied[0]].total
    coins = plural(total, "coin")
    if table.solo:
        return f"{says(names[0], 'scores', 'score')} {coins}: {rank(total)}."
    if len(table.tied) > 1:
        return f"{listed([names[seat] for seat in table.tied])} share the win, with {coins}."
    level = sum(score.total == total for score in table.scores()) > 1
    winner = says(names[table.tied[0]], "wins", "win")
    return f"{winner} {'the tie at' if level else 'with'} {coins}!"
