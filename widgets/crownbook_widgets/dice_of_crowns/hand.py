"""Draw the dice in play: those in the middle of the table, and the hand in its four trays."""

from crownbook_engine.dice_of_crowns.model.moves import Reroll
from crownbook_engine.dice_of_crowns.model.pieces import DICE, LOCKED, NAMES
from crownbook_engine.dice_of_crowns.model.state import AnyState, SoloState

from ..kit.markup import Content, Html, button, states, tag
from ..play.board import Scene
from .keypad import entered
from .picked import PickedUp, to_give
from .pieces import die, each_die, face

_NEEDED = {"crown": 3, "dagger": 3, "skull": 5}
_SOCKET = tag("span.doc-socket")


def draw_middle(board: PickedUp, state: AnyState, scene: Scene) -> Html:
    """Draw the pool, the dice in the air, those to hand out, or who has won."""
    giver = state.seat if isinstance(state, SoloState) or state.placer is None else state.placer
    content: Content
    if state.stage == "over":
        names = scene.names
        winner = names.does(state.winners[0], "wins") if state.winners else "Uncle Varrick wins"
        content = tag("b.cb-winner", winner, " the game!")
    elif board.tapped is not None:
        content = entered(board.tapped, state.in_air)
    else:
        unrolled = state.pool if state.stage == "opening" else state.cup
        content = [die("", at) for at in range(unrolled)], _pending(board, state, scene)
    return tag(
        f"div.doc-middle{states(shaken=state.cup and scene.event)}",
        content,
        role="group",
        aria_label="The middle of the table",
        data_place=f"pool supply centre cup:{state.seat} pending:{giver}",
    )


def _pending(board: PickedUp, state: AnyState, scene: Scene) -> Content:
    giving = to_give(state) if scene.live else []
    return [
        scene.marks.on(
            f"fresh:{name}:{at}",
            button(
                f"gift:{at}",
                face(name),
                look=f"cb-die.is-open.is-{name}",
                pressed=at in board.gifts,
                aria_label=f"A fresh {name}, to hand over",
                data_piece="die",
                data_drag=True,
            )
            if name in giving
            else die(name, at, label=f"A fresh {name}"),
        )
        for name, at in each_die(state.pending)
    ]


def draw_hand(board: PickedUp, state: AnyState, scene: Scene) -> Html:
    """Draw the dice that may be rerolled over those that are locked."""
    crowns, daggers, skulls, scrolls = state.hand
    for_scrolls = max(scrolls, min(2, DICE - skulls), 1)
    slots = max(3, crowns), max(3, daggers), max(skulls, DICE - for_scrolls, 1), for_scrolls
    trays = [_tray(board, state, scene, *each) for each in zip(NAMES, slots, strict=True)]
    return tag(
        f"div.doc-hand.is-seat-{state.seat}",
        tag("div.doc-trays", trays[2:]),
        tag("div.doc-trays", trays[:2]),
        role="group",
        aria_label=f"{scene.names.whose(state.seat)} hand",
        data_place=f"hand:{state.seat}",
    )


def _tray(board: PickedUp, state: AnyState, scene: Scene, name: str, slots: int) -> Html:
    number, is_locked = state.hand[NAMES.index(name)], name in LOCKED
    may_lift = scene.live and state.stage == "choosing" and not (is_locked or board.fated)
    is_spare = scene.live and state.stage == "revenge" and name == "dagger"
    needed = _NEEDED.get(name, 0)
    chance = scene.pins.get(Reroll(f"{name}s").code)
    note = "locked" if is_locked else chance and "token " * (slots > 2) + chance
    tally = f"{name.capitalize()}s {number}" + f"/{needed}" * bool(needed)
    look = states(
        locked=is_locked,
        open=number and (may_lift or board.fated or is_spare),
        full=number >= needed > 0,
    )
    drawn = button(
        f"die:{name}",
        tag("span.doc-tally", face(name), tag("b", tally), note and tag("span", " ", note)),
        tag(
            "span.doc-dice",
            (die(name, at) for at in range(number)),
            [_SOCKET] * (min(slots, needed) - number),
        ),
        look=f"doc-tray.is-{name}{look}",
        pressed=name in board.lifted if may_lift else is_spare or None,
        style=f"--n:{slots}",
        data_drag=is_spare,
    )
    return scene.marks.on(f"tray:{name}", drawn)
