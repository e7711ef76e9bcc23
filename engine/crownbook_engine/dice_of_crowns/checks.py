"""Refuse a position that the rules could not be in, and say why."""

from collections.abc import Sequence

from .model.pieces import DICE
from .model.position import FATE_TOKENS, MOST_TOKENS, Options, TablePosition
from .model.solo_position import GOALS, SoloPosition


def need(holds: object, reason: str) -> None:
    """Raise a ``ValueError`` unless something holds."""
    if not holds:
        raise ValueError(reason)


def _check_pool(state: TablePosition | SoloPosition) -> None:
    placed = DICE - state.pool
    need(placed <= DICE, f"The game has {DICE} dice, not {placed}.")
    need(
        placed == DICE or state.stage in {"opening", "over"},
        f"During a turn all {DICE} dice are in play, but this places {placed}.",
    )


def check_table(state: TablePosition) -> None:
    """Check a position for two to six players."""
    seats = range(state.players)
    need(2 <= state.players <= 6, f"This game seats 2 to 6, not {state.players}.")
    need(state.seat in seats, f"The turn belongs to a seat from 0 to {seats[-1]}.")
    need(state.crown in {None, *seats}, f"The Crown belongs to a seat from 0 to {seats[-1]}.")
    _check_tokens(state)
    _check_pool(state)
    need(
        not any(state.seats[state.seat][2:]),
        "The dice of the player whose turn it is belong in the hand.",
    )
    _check_loose_dice(state)
    _check_stage(state)


def _check_tokens(state: TablePosition) -> None:
    options, over = state.options, state.stage == "over"
    need(state.fate_left >= 0, f"There are only {FATE_TOKENS} fate tokens.")
    need(
        options.fate_tokens or state.fate_left == FATE_TOKENS,
        "Fate tokens need the fate tokens option.",
    )
    if options.crown_defence:
        need(max(state.tokens) <= MOST_TOKENS, "Under crown defence nobody has over 4 tokens.")
        need(not over or state.crown == state.seat, "The winner must have the Crown.")
        return
    need(state.crown is None, "The Crown needs the crown defence option.")
    for seat, tokens in enumerate(state.tokens):
        if over and seat == state.seat:
            need(0 <= tokens - state.goal <= 1, f"A winner has {state.goal} tokens, or one more.")
        else:
            need(tokens < state.goal, f"A player with {state.goal} tokens has already won.")


def _check_loose_dice(state: TablePosition) -> None:
    stage, passing = state.stage, state.options.dagger_passing
    need(bool(state.cup) == (stage == "rolling"), "Dice are in the air only while rolling.")
    need(bool(state.to_pass) == (stage == "passing"), "Scrolls wait only while being passed.")
    need(stage != "passing" or state.players > 2, "With two players, scrolls pass at once.")
    need(
        bool(state.to_place) == (stage == "placing") == (state.placer is not None),
        "Daggers to give out need a rival to give them, and the placing stage.",
    )
    handed = [rival for rival in state.rivals if state.seats[rival].scrolls]
    need(handed or stage != "rival", "No rival has a scroll to roll.")
    need(not handed or stage in {"passing", "rival", "placing"}, "A rival has scrolls to roll.")
    if state.placer is not None:
        need(passing, "Giving out daggers needs the dagger passing option.")
        need(state.placer in state.rivals, "Only a rival gives out daggers.")
        later = state.rivals[state.rivals.index(state.placer) + 1 :]
        need(set(handed) <= set(later), "Rivals roll their scrolls in clockwise order.")
        need(state.players > 2 or not state.messenger, "The Messenger leaves that rival no choice.")


def _check_stage(state: TablePosition) -> None:
    hand, stage = state.hand, state.stage
    if stage in {"opening", "over"}:
        need(not state.messenger, "The Messenger stays only for the turn that called him.")
        need(not hand.skulls + hand.scrolls, "A turn opens with only crowns and daggers in hand.")
        need(stage == "opening" or not hand.size, "Once the game is over the hand is empty.")
    if stage in {"choosing", "reward"}:
        need(hand.daggers < 3, f"A hand with {hand.daggers} daggers is already betrayed.")
    if stage == "reward":
        need(state.crown != state.seat, "Stopping with the Crown has already won.")
        need(len(state.rewards()) > 1, "This hand has no choice of rewards.")
    if stage == "cornered":
        fate = state.seats[state.seat].fate
        need(hand.daggers >= 3 and fate, "Being cornered takes three daggers and a fate token.")
    if stage == "revenge":
        need(state.options.revenge, "Revenge needs the revenge option.")
        need(3 < hand.daggers < DICE, "Revenge takes four, five or six daggers.")


def check_solo(state: SoloPosition) -> None:
    """Check a position of the solo game."""
    stage, hand, his = state.stage, state.hand, state.varrick
    need(state.goal in GOALS, f"The solo game is played to 3, 5 or 7 tokens, not {state.goal}.")
    if stage == "over":
        need(min(state.tokens) < max(state.tokens) == state.goal, "Exactly one side must have won.")
    else:
        need(max(state.tokens) < state.goal, f"A side with {state.goal} tokens has already won.")
    need(not his.skulls + his.scrolls, "Varrick holds only crowns and daggers.")
    need(his.crowns < 3, "Varrick holds two crowns at most: a third scores.")
    _check_pool(state)
    need(bool(state.cup) == (stage == "rolling"), "Dice are in the air only while rolling.")
    need(bool(state.to_sort) == (stage == "sorting"), "Daggers wait only while being sorted.")
    need(
        stage == "sorting" or bool(state.to_pass) == (stage == "varrick"),
        "Scrolls wait for Varrick only just after your roll.",
    )
    if stage in {"opening", "over"}:
        need(
            not (hand.size or his.daggers or state.rolled_dagger),
            "Between turns the only dice out of the pool are Varrick's crowns.",
        )
    need(
        not state.rolled_dagger or hand.daggers + his.daggers,
        "Varrick has rolled a dagger, but neither side has one.",
    )
    if stage in {"rolling", "sorting", "choosing"}:
        need(max(hand.daggers, his.daggers) < 3, "Three daggers have already ended this turn.")
    if stage in {"rolling", "choosing"}:
        need(hand.crowns < 3 and hand.skulls < 5, "This hand has already earned its token.")
    if stage == "rolling":
        need(not (hand.skulls and hand.scrolls), "A reroll picks up a whole group.")
    if stage == "choosing":
        need(hand.skulls and hand.scrolls, "There is a choice only with both skulls and scrolls.")


def crown_owner(claimants: Sequence[int]) -> int | None:
    """Name the one seat, if any, that is said to have the Crown."""
    need(len(claimants) < 2, "There is only one Crown (DOC-1).")
    return claimants[0] if claimants else None


def check_unbetrayed(options: Options, daggers: int, to_pass: int, fate: int) -> None:
    """Refuse a hand whose daggers have left its owner nothing to choose."""
    need(
        daggers < 3 or to_pass or fate or (options.revenge and 3 < daggers < DICE),
        "Three daggers or more: you are betrayed, and your turn is over (DOC-6).",
    )
