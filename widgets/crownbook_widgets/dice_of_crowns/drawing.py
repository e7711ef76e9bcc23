"""Lay the table out, with what to do now, the buttons for it, and the steps just taken."""

from dataclasses import replace

from crownbook_engine.core.events import Event
from crownbook_engine.core.protocol import Move
from crownbook_engine.core.words import Names, plural
from crownbook_engine.dice_of_crowns.model import moves
from crownbook_engine.dice_of_crowns.model.pieces import claim_of
from crownbook_engine.dice_of_crowns.model.state import AnyState, CrownsState, SoloState
from crownbook_engine.dice_of_crowns.words.events import tell
from crownbook_engine.dice_of_crowns.words.names import several

from ..kit.art import icon
from ..kit.frame import Panel, opens
from ..kit.markup import Content, Html, button, states, tag
from ..play.board import Drawing, Scene
from .hand import draw_hand, draw_middle
from .keypad import keys
from .picked import PickedUp, to_give
from .pieces import small_dice
from .seats import draw_seat

_MAIN = "cb-button.is-main"
_STEPS_SHOWN = 10
_STEPS = "What just happened"
_PROMPTS = {
    "opening": "Roll the pool.",
    "passing": "A rival rolls your scroll. Tap who gets it, or drag it there.",
    "placing": "You rolled a dagger for someone’s scroll. Tap who gets it.",
    "cornered": "Three daggers! Spend fate to reroll a die, or accept the betrayal.",
    "revenge": "Betrayed! Tap a rival to hand them your spare daggers.",
    "reward": "Choose your reward.",
    "sorting": "Tap each fresh dagger that Varrick should take. The rest lock in your hand.",
}
_REWARDS = {moves.Claim(): "claim", moves.TakeFate(): "take-fate", moves.TakeCrown(): "seize"}


def draw(board: PickedUp, state: AnyState, scene: Scene) -> Drawing:
    """Draw the position, or during the playback, the step on show."""
    scene = replace(scene, live=scene.live and not scene.event)
    count, home = len(state.tokens), scene.names.you or 0
    mine, *rivals = (draw_seat(board, state, scene, (home + n) % count) for n in range(count))
    events = [*scene.earlier, *scene.latest]
    table = tag(
        f"div.doc-table{states(duel=count == 2, crowded=count > 4)}",
        tag("div.doc-rivals", rivals, style=f"--n:{len(rivals)}"),
        draw_middle(board, state, scene),
        tag("div.doc-story", _steps(events[-_STEPS_SHOWN:], scene.names)),
        draw_hand(board, state, scene),
        tag(
            "div.doc-mine.cb-actions",
            mine,
            _fate_switch(board, state, scene),
            button(opens("steps"), icon("log"), look="cb-button.doc-recall", aria_label=_STEPS),
        ),
        tag("div.cb-actions.doc-actions", _actions(board, state, scene), _stand_ins(scene)),
        scene.marks.spoken(),
    )
    panel = Panel(_STEPS, lambda: _steps(events, scene.names) or "Nothing yet.")
    return Drawing(_prompt(board, state, scene), table, {"steps": panel})


def _prompt(board: PickedUp, state: AnyState, scene: Scene) -> Content:
    if board.tapped is not None:
        whose = " for Varrick" * (state.stage == "varrick")
        return f"Roll {plural(state.in_air, 'die')}{whose}, and tap them in."
    if not (scene.live and isinstance(seat := state.to_move, int)):
        return None
    who = None if seat == scene.names.you else tag("b", f"{scene.names[seat]}: ")
    return who, _task(board, state)


def _task(board: PickedUp, state: AnyState) -> str:
    giving, choices = to_give(state), moves.rerolls(state.hand)
    if board.fated:
        return "Tap a die to reroll: one of yours for 1 fate token, or a rival’s for 2."
    if len(giving) > 1 and state.stage != "sorting":
        if board.gifts:
            return f"Tap who gets {several(len(board.gifts), giving[0])}."
        every = "both" if len(giving) == 2 else f"all {len(giving)}"
        return f"Tap who gets {every} {giving[0]}s. To split them, drag one, or tap some first."
    if any(isinstance(move, moves.Claim) and move.rob is not None for move in state.moves()):
        return "Twist of Fate! Tap the rival to rob."
    if state.stage != "choosing":
        return _PROMPTS[state.stage]
    if len(choices) > 1:
        first = "You must reroll." if isinstance(state, SoloState) else "Stop, or reroll."
        return f"{first} Tap the skulls or the scrolls to reroll only those."
    return "Stop, or push your luck." if choices else "Nothing is left to reroll."


def _fate_switch(board: PickedUp, state: AnyState, scene: Scene) -> Content:
    if not (scene.live and any(isinstance(move, moves.SpendFate) for move in state.moves())):
        return None
    switch = button("fate", "Spend fate", look="cb-button.doc-fate", pressed=board.fated)
    return scene.marks.on("fate", switch)


def _stand_ins(scene: Scene) -> Content:
    """Draw the advised buttons that are not on the table: later ones, or all if it is not live."""
    absent = scene.advised[1:] if scene.live else scene.advised
    return [scene.marks.stand_in(move.code, move.words(scene.names)) for move in absent]


def _choice(action: str, label: str, scene: Scene, move: Move) -> Html:
    """Write a move's button, with the chance of a token that it leaves."""
    chance = scene.pins.get(move.code)
    figure = chance and tag("small", f" token {chance}")
    return scene.marks.on(move.code, button(action, label, figure, look=_MAIN, data_next=True))


def _actions(board: PickedUp, state: AnyState, scene: Scene) -> Content:
    marked = scene.marks.on
    if scene.event:
        return button("skip", "Skip ahead", data_next=True)
    if board.tapped is not None:
        return keys(), button("roll-for-him", "Roll for him") if state.stage == "varrick" else None
    if not scene.live:
        return None
    if state.stage == "opening":
        label = f"Roll {plural(state.pool, 'die')}" if state.pool else "Go on"
        return marked(moves.Roll().code, button("roll", label, look=_MAIN, data_next=True))
    if state.stage == "sorting":
        given = len(board.gifts)
        label = f"Give him {several(given, 'dagger')}"
        return _choice("give", label, scene, moves.GiveDaggers(given))
    if state.stage == "choosing":
        stop = None if isinstance(state, SoloState) else marked(moves.Stop().code, _stop(state))
        return _reroll(board, state, scene), stop
    if state.stage == "passing" and state.to_pass > 1:
        return button("deal", "Deal them round, clockwise")
    if state.stage == "cornered":
        return marked(moves.AcceptBetrayal().code, button("accept", "Accept the betrayal"))
    if state.stage == "revenge":
        return marked(moves.Revenge(None).code, button("forgive", "Take no revenge"))
    rewards = (move for move in state.moves() if move in _REWARDS)
    return [marked(move.code, button(_REWARDS[move], str(move), look=_MAIN)) for move in rewards]


def _reroll(board: PickedUp, state: AnyState, scene: Scene) -> Html:
    if board.fated or not moves.rerolls(state.hand):
        return tag("span")
    move = board.reroll(state)
    return _choice("reroll", f"Reroll {move.group}", scene, move)


def _stop(state: CrownsState) -> Html:
    look = _MAIN
    if state.crown == state.seat:
        label = "Stop and win"
    elif claim := claim_of(state.hand):
        label = f"Stop: take {several(claim, 'token')}"
    elif state.rewards():
        label = "Stop: take fate"
    else:
        label, look = "Stop with nothing", "cb-button"
    return button("stop", label, look=look, data_next=True)


def _steps(events: list[Event], names: Names) -> Content:
    """List the steps told so far, each with its rule, so that they can be read at leisure."""
    lines = []
    for event in events:
        if event.facts["cause"] != "throw" and (words := tell(event, names)):
            hand = small_dice(event.position.state.hand) if event.facts["ending"] else None
            rule = tag("span.cb-label", event.facts["rule"])
            lines.append(tag("li", rule, tag("span", words, " ", hand)))
    return tag("ol.doc-steps", lines, aria_label=_STEPS) if lines else None
