"""The guide to a first game: it explains each rule when that first matters, and never twice."""

from collections.abc import Sequence

from ..kit.formats import need_list, write_link
from ..kit.markup import Content, button, states, tag
from ..kit.surface import Surface
from .area import PlayArea
from .tips import Moment, Tip

GUIDED = "guided"


def guided_link(game: str) -> str:
    """Write the end of the play page's address that begins a guided game."""
    return write_link(f"{game}-game", {GUIDED: True})


class Guide:
    """The part of a table that speaks in a guided game. Bots wait while it has something to say."""

    def __init__(
        self, host: Surface, area: PlayArea, tips: Sequence[Tip], *, is_saved: bool
    ) -> None:
        self._host, self._area, self.tips = host, area, tips
        self.is_on = False
        self.told: set[str] = set()
        self._due: dict[Tip, str] = {}
        self._looked = 0
        if is_saved:
            key = f"{area.game.id}-guide"
            host.storage.keep(key, "What your guide has said", self._restore, self._save)

    def _save(self) -> object:
        return {"told": sorted(self.told)} if self.told else None

    def _restore(self, data: object) -> None:
        self.told = set(need_list(data or {}, "told", str))
        self._due = {tip: words for tip, words in self._due.items() if tip.key not in self.told}

    @property
    def tip(self) -> Tip | None:
        """The tip on show."""
        return next(iter(self._due), None)

    def watch(self, *, is_on: bool) -> None:
        """Turn to the match that the area now presents, from its latest touch on."""
        match = self._area.match
        self.is_on, self._due = is_on, {}
        self._looked = match.touch_of(len(match.steps) - 2) + 1 if match.steps[1:] else 0

    def look(self) -> None:
        """Find what matters now. A tip that the reader has played past counts as read."""
        area, match = self._area, self._area.match
        if not self.is_on:
            return
        if self.tip and len(match.steps) > self._looked:
            self.told.add(self.tip.key)
        events = match.events(area.screen.watcher, self._looked, take_backs=False)
        if len(match.steps) != self._looked:
            self._due = {}
        self._looked, moment = len(match.steps), Moment(area.screen.view, events, area.names)
        untold = (tip for tip in self.tips if tip.key not in self.told)
        self._due |= {tip: str(words) for tip in untold if (words := tip.tell(moment))}
        if self.tip:
            area.say(f"{self._host.announcement} Guide: {self._due[self.tip]}".strip())

    def act(self, detail: str) -> None:
        """Answer one of the guide's buttons."""
        if detail == "off":
            self.watch(is_on=False)
            self._area.say("The guide has left. The game goes on.")
        elif detail == "forget":
            self.told = set()
            self.look()
        elif self.tip and detail == self.tip.key:
            self.told.add(detail)
            del self._due[self.tip]
            self._area.say(self._due[self.tip] if self.tip else "Play on.")

    def draw(self) -> Content:
        """Draw the guide's slip, which keeps its height so that the board stays put."""
        if not self.is_on:
            return None
        if tip := self.tip:
            rule = self._area.rule_link(tip.rules[0], brief=True)
            words: Content = self._due[tip], " ", rule
            label = "Next" if len(self._due) > 1 else "Got it"
            action = button(f"guide:{tip.key}", label, look="cb-button.is-main", data_key="guide")
        else:
            told = f"{sum(tip.key in self.told for tip in self.tips)} of {len(self.tips)}"
            words = tag("b", "Your guide "), f"speaks when a new rule matters. Explained: {told}."
            action = button("keep:sheet:settings", "Options", data_key="guide")
        return tag(f"div.cb-notice.cb-guide{states(quiet=not tip)}", tag("p", words), action)

    def draw_settings(self) -> Content:
        """Draw the ways to send the guide off, and to hear it all again."""
        if not self.is_on:
            return None
        again = button("guide:forget", "Explain every rule again", able=bool(self.told))
        return tag("div.cb-row", button("guide:off", "Play without the guide"), again)
