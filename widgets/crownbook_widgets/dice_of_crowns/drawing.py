"""Draw the table: the seats, the hand, what can be done, and the steps just taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crownbook_engine.core.words import plural
from crownbook_engine.dice_of_crowns.model.events import Event
from crownbook_engine.dice_of_crowns.model.moves import Claim, TakeCrown, TakeFate, rerolls
from crownbook_engine.dice_of_crowns.model.pieces import NO_DICE, Faces, several
from crownbook_engine.dice_of_crowns.model.solo import Solo
from crownbook_engine.dice_of_crowns.model.state import Crowns
from crownbook_engine.dice_of_crowns.model.transition import MOST_TOKENS, claim_of

from ..kit.art import crown
from ..kit.markup import Content, Html, button, says, states, tag
from ..play.board import Drawing, Scene
from .pieces import each_die, face, small_dice, tokens

if TYPE_CHECKING:
    from .board import AnyGame, CrownsBoard

_MAIN = "cb-button.is-main"
_STEPS_SHOWN = 7
_PROMPTS = {
    "opening": "Roll the pool.",
    "passing": "Each scroll goes to a rival, who rolls it. Tap the rival who gets the next one.",
    "placing": "You rolled a dagger for someone’s scroll. Tap the player who gets it.",
    "cornered": "Three daggers! Spend fate to reroll a die, or accept the betrayal.",
    "revenge": "Betrayed! Tap a rival to hand them your spare daggers.",
    "reward": "Choose your reward.",
    "sorting": "Tap each fresh dagger that Varrick should take. The rest lock in your hand.",
}


def draw(board: CrownsBoard, state: AnyGame, scene: Scene) -> Drawing:
    """Draw the position, or while a move is being told, the step on show."""
    live = scene.live and not board.untold
    prompt: Content
    if board.untold:
        event, state, _ = board.frames[board.shown]
        prompt = tag("b", event.words.format(*scene.names))
        actions: Content = button("skip", "Skip ahead", data_next=True)
    else:
        event = _snapshot(state)
        prompt = _prompt(board, state, scene)
        actions = _actions(board, state) if live else None
    if isinstance(state, Solo):
        seats = _solo_seats(state, event, scene)
    else:
        seats = tuple(
            _seat(board, state, event, scene, at, live=live) for at in range(state.players)
        )
    return Drawing(
        (
            tag("div.cb-seats", seats),
            tag("p.cb-prompt", prompt),
            _hand(board, state, event, live=live) if state.stage != "over" else None,
            tag("div.cb-row.cb-actions.doc-actions", actions),
            _steps(board, scene),
        )
    )


def _snapshot(state: AnyGame) -> Event:
    if isinstance(state, Solo):
        pending = Faces(daggers=state.to_sort, scrolls=state.to_pass)
        return Event("", "", state.hand, state.tokens, state.varrick, pending)
    pending = Faces(daggers=state.to_place, scrolls=state.to_pass)
    return Event("", "", state.hand, state.tokens, NO_DICE, pending)


def _plaque(at: int, head: Content, body: Content, *, playing: bool, action: str = "") -> Html:
    look = f"cb-seat.is-seat-{at}{states(playing=playing, glowing=action)}"
    parts = tag("span.cb-seat-head", head), tag("span.doc-holding", body)
    return button(action, parts, look=look, data_next=True) if action else tag(f"div.{look}", parts)


def _pin(scene: Scene, seat: int) -> Content:
    chance = scene.pins.get(str(seat))
    return chance and tag("span.cb-count", f"wins {chance}")


def _solo_seats(state: Solo, event: Event, scene: Scene) -> tuple[Html, ...]:
    mine, his = (tokens(owned, state.goal) for owned in event.tokens)
    return (
        _plaque(0, (tag("b", scene.names[0]), mine), _pin(scene, 0), playing=state.stage != "over"),
        _plaque(2, (tag("b", "Uncle Varrick"), his), small_dice(event.varrick), playing=False),
    )


def _seat(
    board: CrownsBoard, state: Crowns, event: Event, scene: Scene, at: int, *, live: bool
) -> Html:
    seat, playing = state.seats[at], at == state.seat and state.stage != "over"
    goal = MOST_TOKENS if state.options.crown_defence else state.goal
    head = (
        tag("b", "▸ " if playing else "", scene.names[at]),
        tag("span.cb-flag", crown(), "Crown") if state.crown == at else None,
        tag("span.cb-flag", f"fate {seat.fate}") if seat.fate else None,
        tokens(event.tokens[at], goal),
    )
    body: Content = small_dice(Faces(seat.crowns, seat.daggers, 0, seat.scrolls))
    if live and board.fated:
        body = [
            button(
                f"held:{name}:{at}",
                face(name),
                look="cb-die.is-open",
                aria_label=f"Reroll a {name} held by {scene.names[at]}",
                data_key=f"{name}{place}",
            )
            for name, place in each_die(seat.held)
        ]
    aimed = {
        getattr(move, "rob", None) if isinstance(move, Claim) else getattr(move, "seat", None)
        for move in state.moves()
    }
    target = live and state.stage in {"passing", "placing", "revenge", "reward"} and at in aimed
    return _plaque(
        at, head, (body, _pin(scene, at)), playing=playing, action=f"seat-of:{at}" if target else ""
    )


def _prompt(board: CrownsBoard, state: AnyGame, scene: Scene) -> Content:
    if state.stage == "over":
        winner = scene.names[state.winners[0]] if state.winners else "Uncle Varrick"
        return tag("b.cb-winner", says(winner, "wins", "win"), " the game!")
    if not isinstance(state.to_move, int):
        return None
    name = scene.names[state.to_move]
    if not scene.live:
        return None if name == "You" else f"{name} is to move."
    who = None if name == "You" else tag("b", f"{name}: ")
    if board.fated:
        return who, "Tap a die to reroll: one of yours for 1 fate token, or a rival’s for 2."
    if state.stage == "reward" and any(
        isinstance(m, Claim) and m.rob is not None for m in state.moves()
    ):
        return who, "Twist of Fate! Tap the rival to rob."
    if state.stage != "choosing":
        return who, _PROMPTS[state.stage]
    if isinstance(state, Solo):
        return who, "You must go on. Tap the skulls, the scrolls or both, then reroll."
    if state.hand.skulls and state.hand.scrolls:
        return who, "Stop, or tap the skulls, the scrolls or both, and reroll."
    return who, "Stop, or push your luck." if rerolls(state.hand) else "Nothing is left to reroll."


def _hand(board: CrownsBoard, state: AnyGame, event: Event, *, live: bool) -> Html:
    lifted = board.groups(state) if live and state.stage == "choosing" and not board.fated else ()
    dice = []
    for name, at in each_die(event.hand):
        locked = name in {"crown", "dagger"} and not board.fated
        dice.append(
            button(
                f"die:{name}",
                face(name),
                look=f"cb-die.is-rolled.is-{name}{states(open=live and not locked)}",
                pressed=None if locked or board.fated else name in lifted,
                aria_label=f"A {'locked ' if locked else ''}{name}",
                data_key=f"{name}{at}",
            )
        )
    unrolled = state.pool if state.stage == "opening" and not board.untold else 0
    if state.stage == "rolling":
        unrolled = max(0, state.hand.size + state.cup - event.hand.size - event.pending.size)
    dice += [tag("span.cb-die", face(""), data_key=f"blank{at}") for at in range(unrolled)]
    sorting = live and state.stage == "sorting"
    pending = [
        button(
            f"gift:{at}",
            face(name),
            look="cb-die.is-open",
            pressed=at in board.gifts,
            aria_label="A fresh dagger, for Varrick",
        )
        if sorting and name == "dagger"
        else tag(
            "span.cb-die.is-rolled", face(name), role="img", aria_label=name, data_key=f"{name}{at}"
        )
        for name, at in each_die(event.pending)
    ]
    hand = event.hand
    tally = f"Crowns {hand.crowns}/3 · Skulls {hand.skulls}/5 · Daggers {hand.daggers}/3"
    return tag(
        "div.doc-hand",
        tag("span.cb-label", tally),
        tag(
            "div.cb-dice",
            dice,
            tag("span.doc-pending", pending, role="group", aria_label="Still to be dealt with")
            if pending
            else None,
            role="group",
            aria_label="The hand",
        ),
    )


def _stop_label(state: Crowns) -> str:
    if state.crown == state.seat:
        return "Stop and win"
    if claim := claim_of(state.hand):
        return f"Stop: take {several(claim, 'token')}"
    return "Stop: take fate" if state.rewards() else "Stop with nothing"


def _actions(board: CrownsBoard, state: AnyGame) -> Content:
    if state.stage == "opening":
        label = f"Roll {plural(state.pool, 'die')}" if state.pool else "Go on"
        return button("roll", label, look=_MAIN, data_next=True)
    if isinstance(state, Solo) and state.stage == "sorting":
        label = f"Give him {several(len(board.gifts), 'dagger')}"
        return button("give", label, look=_MAIN, data_next=True)
    buttons: list[Html] = []
    if state.stage == "choosing" and rerolls(state.hand) and not board.fated:
        groups = board.groups(state)
        label = " and ".join(f"{group}s" for group in sorted(groups, reverse=True))
        buttons.append(
            button("reroll", f"Reroll {label}", look=_MAIN, able=bool(groups), data_next=True)
        )
    if isinstance(state, Solo):
        return buttons
    if state.stage == "choosing":
        look = _MAIN if state.rewards() or state.crown == state.seat else "cb-button"
        buttons.append(button("stop", _stop_label(state), look=look, data_next=True))
    if state.stage in {"choosing", "cornered"} and state.seats[state.seat].fate:
        buttons.append(button("fate", "Spend fate", look="cb-chip.is-switch", pressed=board.fated))
    if state.stage == "cornered":
        buttons.append(button("accept", "Accept the betrayal"))
    if state.stage == "revenge":
        buttons.append(button("forgive", "Take no revenge"))
    rewards = {Claim(): "claim", TakeFate(): "take-fate", TakeCrown(): "seize"}
    return buttons, (button(rewards[m], str(m), look=_MAIN) for m in state.moves() if m in rewards)


def _steps(board: CrownsBoard, scene: Scene) -> Content:
    """List the steps told so far, so that they can be read at leisure."""
    told = board.frames[: board.shown + (not board.untold)]
    lines = [
        tag(
            "li",
            tag("span.cb-label", event.rule),
            tag(
                "span",
                event.words.format(*scene.names),
                " ",
                small_dice(event.hand) if event.ending else None,
            ),
        )
        for event, _, seconds in told
        if seconds > 0.5
    ]
    return (
        tag("ol.doc-steps", lines[-_STEPS_SHOWN:], aria_label="What just happened")
        if lines
        else None
    )
