"""Runs Uncle Varrick for someone who rolls real dice."""

from collections.abc import Hashable

from crownbook_engine.analysis.advice import Advice
from crownbook_engine.core.registry import read_position
from crownbook_engine.core.words import Names
from crownbook_engine.dice_of_crowns.analysis.adviser import rank_moves
from crownbook_engine.dice_of_crowns.arrange import solo_position
from crownbook_engine.dice_of_crowns.game import GAME
from crownbook_engine.dice_of_crowns.model.moves import Rolled
from crownbook_engine.dice_of_crowns.model.pieces import NO_DICE, Faces
from crownbook_engine.dice_of_crowns.model.solo_position import GOALS
from crownbook_engine.dice_of_crowns.model.state import SoloState
from crownbook_engine.play.match import Match
from crownbook_engine.play.screen import Screen

from ..kit.actions import pick
from ..kit.asking import Asking
from ..kit.formats import need
from ..kit.frame import Panel, tool
from ..kit.links import Link
from ..kit.markup import Content, choice, tag
from ..kit.saves import Saves
from ..kit.scheduler import Job
from ..kit.surface import Surface
from ..play.area import TOOLS, PlayArea
from ..play.coach import ranking
from ..play.equipment import Equipment
from ..teach.lesson import no_dice
from .board import CrownsBoard
from .keypad import counter, keyed

_ADDRESS = "dice_of_crowns-varrick"


def _read(data: object) -> SoloState:
    state = read_position(need(data, "position", str), [GAME])
    if not isinstance(state, SoloState):
        raise ValueError("It is not a solo game.")
    return state


class Referee(Surface):
    """A solo game in which each roll is tapped in."""

    def __init__(self, equipment: Equipment) -> None:
        super().__init__(equipment.style)
        self.area = PlayArea(self, equipment, "table", self.moved)
        self.asking = Asking(self, equipment.game.id)
        self.advice: Advice | None = None
        self._is_begun = self._is_played = False
        self.saves = Saves(self, self, _ADDRESS, "Your game against Varrick")
        self._begin(solo_position())
        self.show()

    @property
    def is_finished(self) -> bool:
        """Whether the game is over."""
        return self.position.to_move is None

    def _data(self) -> object:
        return {"position": self.position.to_text()}

    def save(self) -> object:
        """Write the position, once it is the reader's own."""
        self._is_begun |= self.position != solo_position()
        return self._data() if self._is_begun else None

    def restore(self, data: object) -> None:
        """Open a save or a link."""
        self._begin(_read(data))
        self._is_begun = self._is_played = True

    def describe(self, data: object) -> str:
        """Name a saved game."""
        state = _read(data)
        return f"You {state.tokens[0]}, Varrick {state.tokens[1]}, playing to {state.goal}"

    def link_choices(self) -> list[Link]:
        """List the one link."""
        return [Link("Share", "The link opens this position.", self._data)]

    @property
    def match(self) -> Match:
        """The moves and rolls so far."""
        return self.area.match

    @property
    def position(self) -> SoloState:
        """The game as it stands."""
        state = self.match.now.state
        assert isinstance(state, SoloState)
        return state

    def _begin(self, state: SoloState) -> None:
        self.area.present(Screen(Match(GAME, state, script=no_dice)), CrownsBoard(), Names(you=0))
        self.moved()

    def _set_up(self, state: SoloState) -> None:
        """Begin another game. One that was more than a set-up is set aside."""
        if state != self.position:
            self.saves.begin_anew(is_blank=not self._is_played and len(self.match.steps) == 1)
            self._is_played = False
            self._begin(state)
            self.area.frame.sheet = "setup"

    def moved(self) -> None:
        """Drop the work on the old position and begin on the new one."""
        self.area.playback.stop()
        self.area.catch_up()
        self.jobs.stop_all()
        self.advice = None
        if self.position.in_air:
            self.area.arrange(CrownsBoard(tapped=NO_DICE))
        if len(self.position.moves()) > 1:
            self.jobs.start("advice", self._advise)
        self.area.find_odds()

    def _advise(self) -> Job:
        self.advice = yield from rank_moves(self.position)

    def scene(self) -> Hashable:
        return self.area.scene()

    def outlasts_scene(self, verb: str) -> bool:
        return verb in TOOLS

    def act(self, verb: str, detail: str) -> None:
        area, match, state = self.area, self.match, self.position
        area.interrupt()
        board = area.board
        assert isinstance(board, CrownsBoard)
        if verb in {"add", "drop"} and board.tapped is not None:
            tapped = keyed(board.tapped, verb, detail)
            area.arrange(CrownsBoard(tapped=tapped))
            if tapped.size == state.in_air:
                area.play([Rolled(tapped)], self.moved)
        elif verb == "roll-for-him" and state.stage == "varrick":
            area.play([state.sample(match.rng(str(match.now.draws)))], self.moved)
        elif verb == "undo":
            if len(match.steps) > 1:
                match.back_to(len(match.steps) - 2)
            self.moved()
        elif verb == "goal" and (goal := pick(detail, GOALS)):
            self._set_up(solo_position(goal))
        elif verb == "set" and state.stage == "opening":
            mine, his = state.tokens
            tokens = (
                (mine + (detail == "mine")) % state.goal,
                (his + (detail == "his")) % state.goal,
            )
            crowns = (state.varrick.crowns + (detail == "crowns")) % 3
            self._set_up(solo_position(state.goal, tokens=tokens, varrick=Faces(crowns)))
        elif area.screen.may_move:
            area.touch(verb, detail)

    def _draw_set_up(self) -> Content:
        state = self.position
        counts = {
            "mine": ("Your tokens", state.tokens[0]),
            "his": ("His tokens", state.tokens[1]),
            "crowns": ("His crowns", state.varrick.crowns),
        }
        counters = (counter(f"set:{key}", *count, "Score") for key, count in counts.items())
        return (
            choice("New game to", "goal", ((n, f"{n} tokens") for n in GOALS), state.goal),
            tag("span.cb-label", "To join a game between turns, tap to count up"),
            tag("div.cb-row", counters) if state.stage == "opening" else "Finish this turn first.",
        )

    def _draw_advice(self) -> Content:
        if self.advice and not self.area.playback.event:
            return ranking(self.advice, self.area.names)
        return "There is nothing to choose just now."

    def draw(self) -> Content:
        area, frame = self.area, self.area.frame
        board, panels = area.draw(live=area.screen.may_move)
        panels |= {
            "odds": area.odds.sheet,
            "setup": Panel("Start a new game, or join one", self._draw_set_up, docked=True),
            "best": Panel("Which is best?", self._draw_advice),
            "share": self.links.panel,
        }
        tools = (
            frame.tool("setup", "New game", "new", ".is-docked"),
            tool("undo", "Undo", "undo", able=len(self.match.steps) > 1),
            frame.tool("best", "Best move", "hint"),
            self.asking.draw_tool(),
            self.links.draw_tool(),
        )
        return frame.draw(
            board=board,
            strip=area.odds.draw_strip("The game is over." * self.is_finished),
            tools=tools,
            panels=panels,
            over="share" if self.links.is_sharing else "",
        )
