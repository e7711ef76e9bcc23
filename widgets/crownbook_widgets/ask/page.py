"""The widget: up to four variants of a question, with their chances, chart, trials and Python."""

from functools import partial
from pathlib import Path
from random import Random

from crownbook_engine.analysis.probability import Probability
from crownbook_engine.to_court_the_king.analysis.questions import TRIALS

from ..charts.chart import columns
from ..charts.export import draw_with_downloads
from ..king_me.owner import OwnersBox
from ..kit.actions import pick, split
from ..kit.formats import need, need_list
from ..kit.links import Link
from ..kit.markup import Content, button, choice, field, fold, notice, states, tag
from ..kit.scheduler import Job
from ..kit.surface import Surface
from ..teach.box import Box
from ..to_court_the_king.editions import EDITIONS
from . import cards, court, dice
from .answer import Answer

TOPICS = {"court": court.TOPIC, "dice": dice.TOPIC, "cards": cards.TOPIC}
LETTERS = "ABCD"
LONGEST = 200
_RUN, _MOST_TRIALS = 500, 20_000
_SHORT_FRACTION = 10**7
Variant = dict[str, str]


def _never(found: Answer) -> Probability:
    """Give the chance of a result that did not come up. In trials, that is only an estimate."""
    is_exact = all(chance.kind == "exact" for chance in found.spread.values())
    return Probability.exact(0.0) if is_exact else Probability.estimate(0, TRIALS)


class Ask(Surface):
    """Each topic keeps its variants, of which one is being edited."""

    def __init__(self) -> None:
        super().__init__(Path(__file__).with_name("ask.css"))
        self._variants = {
            name: [dict(next(iter(t.examples.values())))] for name, t in TOPICS.items()
        }
        self._history: list[tuple[str, list[Variant]]] = []
        self.topic, self.at = next(iter(TOPICS)), 0
        self._owner = OwnersBox(self, self._work)
        self._box = Box(self, "to_court_the_king", EDITIONS, self._work)
        self.links.answer_to("ask", self._open, self._links)
        self._work()
        self.show()

    @property
    def variants(self) -> list[Variant]:
        """The texts of each variant on show."""
        return self._variants[self.topic]

    def _links(self) -> list[Link]:
        data = {"topic": self.topic, "variants": self.variants}
        data |= self._box.write() if self.topic == "court" else {}
        return [Link("Share", "The link opens these questions.", lambda: data)]

    def _open(self, data: object) -> None:
        name, given = need(data, "topic", str), need_list(data, "variants", dict)
        if name not in TOPICS or not 0 < len(given) <= len(LETTERS):
            raise ValueError("It asks a kind of question that this page does not have.")
        blanks = TOPICS[name].blanks
        variants = [{key: need(each, key, str, "") for key in blanks} for each in given]
        for key, text in (pair for variant in variants for pair in variant.items()):
            if len(text) > LONGEST or text not in (blanks[key].choices or [text]):
                raise ValueError(f"Its {key} cannot be read.")
            text.encode()
        if name == "court":
            self._box.pin(self._box.read(data)[0])
        self.topic, self.at = name, 0
        self._change(variants)

    def _change(self, variants: list[Variant]) -> None:
        if variants != self.variants:
            self._history.append((self.topic, self.variants))
        self._variants[self.topic], self.at = variants, min(self.at, len(variants) - 1)
        self._work()

    def _edit(self, texts: Variant) -> None:
        self._change([v | texts if at == self.at else v for at, v in enumerate(self.variants)])

    def _work(self) -> None:
        self.answers: dict[int, Answer | str] = {}
        self.hits: dict[int, list[bool]] = {}
        self.jobs.stop_all()
        self.jobs.start("answers", self._find_answers)

    def _find_answers(self) -> Job:
        answer = TOPICS[self.topic].answer
        if answer is cards.answer:
            answer = partial(answer, box=self._owner.box)
        elif self.topic == "court":
            answer = partial(answer, **self._box.options)
        for at, variant in enumerate(self.variants):
            try:
                if any(len(text) > LONGEST for text in variant.values()):
                    raise ValueError(f"That is too long: the limit is {LONGEST} characters.")
                self.answers[at] = yield from answer(**variant)
            except ValueError as problem:
                self.answers[at] = str(problem)
            self.changed()
        found = self.answers[self.at]
        self.announcement = found if isinstance(found, str) else f"{found.read}: {found.chance}."

    @property
    def _answered(self) -> dict[int, Answer]:
        return {at: found for at, found in self.answers.items() if isinstance(found, Answer)}

    def _run_trials(self) -> Job:
        rng = Random()
        for _ in range(_RUN):
            for at, found in self._answered.items():
                hit = yield from found.trial(rng)
                self.hits.setdefault(at, []).append(hit)
            self.changed()
        self.announcement = "The trials are done."

    def _can_try(self) -> bool:
        is_spent = any(len(hits) >= _MOST_TRIALS for hits in self.hits.values())
        return bool(self._answered) and self.jobs.wait is None and not is_spent

    def typed(self, action: str, text: str) -> None:
        letter, key = split(split(action)[1])
        blank = TOPICS[self.topic].blanks.get(key)
        if blank and not blank.choices and letter == LETTERS[self.at]:
            self._edit({key: text})

    def act(self, verb: str, detail: str) -> None:
        topic, (key, value) = TOPICS[self.topic], split(detail)
        if verb == "topic" and detail in TOPICS:
            self.topic, self.at = detail, 0
            self._work()
        elif verb == "variant" and (at := pick(detail, range(len(self.variants)))) is not None:
            self.at = at
        elif verb == "add" and len(self.variants) < len(LETTERS):
            copy, self.at = self.variants[self.at], len(self.variants)
            self._change([*self.variants, copy])
        elif verb == "remove" and self.variants[1:]:
            self._change([v for at, v in enumerate(self.variants) if at != self.at])
        elif verb == "choose" and key in topic.blanks and value in topic.blanks[key].choices:
            self._edit({key: value})
        elif verb == "example" and detail in topic.examples:
            self._edit(dict(topic.examples[detail]))
        elif verb == "undo" and self._history:
            self.topic, self._variants[self.topic] = self._history.pop()
            self.at = min(self.at, len(self.variants) - 1)
            self._work()
        elif verb == "trials" and self._can_try():
            self.jobs.start("trials", self._run_trials)

    def _draw_form(self) -> Content:
        topic, letter, texts = TOPICS[self.topic], LETTERS[self.at], self.variants[self.at]
        blanks = (
            choice(blank.label, f"choose:{key}", blank.choices.items(), texts[key])
            if blank.choices
            else field(
                f"ask:{letter}:{key}",
                blank.label,
                texts[key],
                placeholder=blank.hint,
                data_short=blank.is_short,
            )
            for key, blank in topic.blanks.items()
        )
        tools = (
            button("add", "Compare", able=len(self.variants) < len(LETTERS)),
            button("remove", f"Remove {letter}") if self.variants[1:] else None,
            button("undo", "Undo", able=bool(self._history)),
        )
        tabs = tag("div.ask-variants", map(self._draw_tab, range(len(self.variants))))
        return tabs, tag("div.ask-blanks", blanks), tag("div.cb-row", tools)

    def _draw_tab(self, at: int) -> Content:
        """Each variant's tab has its chance, which keeps it in view above a phone's keyboard."""
        found = self.answers.get(at)
        figure = found.chance.short(1) if isinstance(found, Answer) else "?" if found else "…"
        face = LETTERS[at], " ", tag("b", figure)
        return button(f"variant:{at}", face, look="cb-chip", pressed=at == self.at)

    def _draw_answer(self, at: int) -> Content:
        found, letter = self.answers.get(at), tag("b.ask-letter", LETTERS[at])
        if not isinstance(found, Answer):
            said = notice("bad", found) if found else tag("p.cb-working", "Solving…")
            return tag("div.ask-answer", letter, said)
        fraction, hits = found.fraction, self.hits.get(at)
        exactly = found.chance.kind == "exact" and "exact"
        if fraction and 1 < fraction.denominator < _SHORT_FRACTION:
            exactly = f"exactly {fraction}"
        tried = hits and Probability.estimate(sum(hits), len(hits))
        return tag(
            f"div.ask-answer{states(edited=at == self.at)}",
            letter,
            tag(
                "div",
                tag("b.ask-chance", found.chance.short(2)),
                tag("span.cb-small", f" {exactly or 'a lower bound: too large to solve'}"),
                tag("p", f"{found.read}."),
                tag("p.cb-small", f"{len(hits):,} trials gave {tried}.") if hits else None,
            ),
        )

    def _draw_chart(self) -> Content:
        answered = self._answered
        if not (values := {value for found in answered.values() for value in found.spread}):
            return None
        ordered, counts = sorted(values), {found.counts for found in answered.values()}
        series = {
            f"{LETTERS[at]}: {found.counts}": [
                found.spread.get(value, _never(found)) for value in ordered
            ]
            for at, found in answered.items()
        }
        kind = counts.pop().capitalize() if len(counts) == 1 else "Result"
        chart = columns("The whole distribution", kind, [*map(str, ordered)], series)
        return draw_with_downloads(chart)

    def draw(self) -> Content:
        topic, own = TOPICS[self.topic], self._answered.get(self.at)
        examples = (button(f"example:{name}", name, look="cb-chip") for name in topic.examples)
        titles = ((name, each.title) for name, each in TOPICS.items())
        trials = button("trials", f"Run {_RUN} trials", able=self._can_try())
        python = own and fold("The same question in Python", tag("pre", own.python, tabindex=0))
        return tag(
            "div.ask",
            tag("div.ask-topics", choice("Ask about", "topic", titles, self.topic)),
            tag("section.cb-panel", self._draw_form()),
            tag(
                "section.cb-panel.ask-results",
                map(self._draw_answer, range(len(self.variants))),
                tag("div", trials),
                self._draw_chart(),
                python,
                self._box.draw() if self.topic == "court" else None,
                self.links.draw_both("Share these questions"),
            ),
            tag(
                "section.cb-panel",
                tag("span.cb-label", "Examples"),
                tag("div.cb-row", examples),
                tag("p.cb-small", topic.note),
            ),
        )
