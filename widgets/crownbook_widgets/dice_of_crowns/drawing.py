"""Draw the table: the seats, the hand, what can be done, and the steps just taken."""

from dataclasses import dataclass

from crownbook_engine.core.events import Event
from crownbook_engine.core.words import plural
from crownbook_engine.dice_of_crowns.model.moves import (
    Claim,
    PassScroll,
    PlaceDagger,
    Revenge,
    TakeCrown,
    TakeFate,
    rerolls,
)
from crownbook_engine.dice_of_crowns.model.pieces import LOCKED, NAMES, NO_DICE, Faces, claim_of
from crownbook_engine.dice_of_crowns.model.position import MOST_TOKENS
from crownbook_engine.dice_of_crowns.model.state import AnyState, CrownsState, SoloState
from crownbook_engine.dice_of_crowns.words.events import tell
from crownbook_engine.dice_of_crowns.words.names import several

from ..kit.art import crown
from ..kit.markup import Content, Html, button, states, tag
from ..play.board import Drawing, Scene
from .pieces import each_die, face, small_dice, tokens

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


@dataclass(frozen=True)
class PickedUp:
    """The groups ``lifted`` to reroll, the ``gifts`` for Varrick, and whether fate is in hand."""

    lifted: frozenset[str] = frozenset()
    gifts: frozenset[int] = frozenset()
    fated: bool = False

    def groups(self, state: AnyState) -> frozenset[str]:
        """Say which groups a reroll would take. A lone group needs no picking up."""
        present = {name for name, number in zip(NAMES[2:], state.hand[2:], strict=True) if number}
        return frozenset(present) if len(present) == 1 else self.lifted


def draw(board: PickedUp, state: AnyState, scene: Scene) -> Drawing:
    """Draw the position, or during the playback, the step on show."""
    live = scene.live and not scene.event
    prompt: Content
    if scene.event:
        prompt = tag("b", tell(scene.event, scene.names))
        actions: Content = button("skip", "Skip ahead", data_next=True)
    else:
        prompt = _prompt(board, state, scene)
        actions = _actions(board, state) if live else None
    if isinstance(state, SoloState):
        seats = _solo_seats(state, scene)
    else:
        seats = tuple(_seat(board, state, scene, at, live=live) for at in range(state.players))
    return Drawing(
        (
            tag("div.cb-seats", seats),
            tag("p.cb-prompt", prompt),
            _hand(board, state, scene.event, live=live) if state.stage != "over" else None,
            tag("div.cb-row.cb-actions.doc-actions", actions),
            _steps(scene),
        )
    )


def _plaque(at: int, head: Content, body: Content, *, playing: bool, action: str = "") -> Html:
    look = f"cb-seat.is-seat-{at}{states(playing=playing, glowing=action)}"
    parts = tag("span.cb-seat-head", head), tag("span.doc-holding", body)
    return button(action, parts, look=look, data_next=True) if action else tag(f"div.{look}", parts)


def _pin(scene: Scene, seat: int) -> Content:
    chance = scene.pins.get(str(seat))
    verb = "win" if seat == scene.names.you else "wins"
    return chance and tag("span.cb-count", f"{verb} {chance}")


def _solo_seats(state: SoloState, scene: Scene) -> tuple[Html, ...]:
    mine, his = (tokens(owned, state.goal) for owned in state.tokens)
    return (
        _plaque(0, (tag("b", scene.names[0]), mine), _pin(scene, 0), playing=state.stage != "over"),
        _plaque(2, (tag("b", "Uncle Varrick"), his), small_dice(state.varrick), playing=False),
    )


def _seat(board: PickedUp, state: CrownsState, scene: Scene, at: int, *, live: bool) -> Html:
    seat, playing = state.seats[at], at == state.seat and state.stage != "over"
    goal = MOST_TOKENS if state.options.crown_defence else state.goal
    head = (
        tag("b", "▸ " if playing else "", scene.names[at]),
        tag("span.cb-flag", crown(), "Crown") if state.crown == at else None,
        tag("span.cb-flag", f"fate {seat.fate}") if seat.fate else None,
        tokens(seat.tokens, goal),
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
    aims = (PassScroll(at), PlaceDagger(at), Revenge(at), Claim(at))
    target = live and any(move in aims for move in state.moves())
    return _plaque(
        at, head, (body, _pin(scene, at)), playing=playing, action=f"seat-of:{at}" if target else ""
    )


def _prompt(board: PickedUp, state: AnyState, scene: Scene) -> Content:
    names = scene.names
    if state.stage == "over":
        winner = names.does(state.winners[0], "wins") if state.winners else "Uncle Varrick wins"
        return tag("b.cb-winner", winner, " the game!")
    if not isinstance(seat := state.to_move, int):
        return None
    if not scene.live:
        return None if seat == names.you else f"{names[seat]} is to move."
    who = None if seat == names.you else tag("b", f"{names[seat]}: ")
    if board.fated:
        return who, "Tap a die to reroll: one of yours for 1 fate token, or a rival’s for 2."
    if state.stage == "reward" and any(
        isinstance(m, Claim) and m.rob is not None for m in state.moves()
    ):
        return who, "Twist of Fate! Tap the rival to rob."
    if state.stage != "choosing":
        return who, _PROMPTS[state.stage]
    if isinstance(state, SoloState):
        return who, "You must go on. Tap the skulls, the scrolls or both, then reroll."
    if state.hand.skulls and state.hand.scrolls:
        return who, "Stop, or tap the skulls, the scrolls or both, and reroll."
    return who, "Stop, or push your luck." if rerolls(state.hand) else "Nothing is left to reroll."


def _hand(board: PickedUp, state: AnyState, event: Event | None, *, live: bool) -> Html:
    lifted = board.groups(state) if live and state.stage == "choosing" and not board.fated else ()
    hand, landed, dice = state.hand, event.facts["landed"] if event else NO_DICE, []
    for name, at in each_die(hand):
        locked = name in LOCKED and not board.fated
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
    unrolled = state.pool if state.stage == "opening" and not event else state.cup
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
        for name, at in each_die(state.pending if state.pending.size else landed)
    ]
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


def _stop_label(state: CrownsState) -> str:
    if state.crown == state.seat:
        return "Stop and win"
    if claim := claim_of(state.hand):
        return f"Stop: take {several(claim, 'token')}"
    return "Stop: take fate" if state.rewards() else "Stop with nothing"


def _actions(board: PickedUp, state: AnyState) -> Content:
    if state.stage == "opening":
        label = f"Roll {plural(state.pool, 'die')}" if state.pool else "Go on"
        return button("roll", label, look=_MAIN, data_next=True)
    if isinstance(state, SoloState) and state.stage == "sorting":
        label = f"Give him {several(len(board.gifts), 'dagger')}"
        return button("give", label, look=_MAIN, data_next=True)
    buttons: list[Html] = []
    if state.stage == "choosing" and rerolls(state.hand) and not board.fated:
        groups = board.groups(state)
        label = " and ".join(f"{group}s" for group in sorted(groups, reverse=True))
        buttons.append(
            button("reroll", f"Reroll {label}", look=_MAIN, able=bool(groups), data_next=True)
        )
    if isinstance(state, SoloState):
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


def _steps(scene: Scene) -> Content:
    """List the steps told so far, so that they can be read at leisure."""
    lines = []
    for event in scene.latest[:-1] if scene.event else scene.latest:
        if event.facts["cause"] != "throw" and (words := tell(event, scene.names)):
            hand = small_dice(event.position.state.hand) if event.facts["ending"] else None
            rule = tag("span.cb-label", event.facts["rule"])
            lines.append(tag("li", rule, tag("span", words, " ", hand)))
    if not lines:
        return None
    return tag("ol.doc-steps", lines[-_STEPS_SHOWN:], aria_label="What just happened")
