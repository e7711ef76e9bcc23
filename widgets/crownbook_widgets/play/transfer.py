"""The part of a widget that takes a reader's progress to a file, and reads one back."""

from collections.abc import Mapping

from crownbook_engine.core.words import listed

from ..kit.markup import Content, button, notice, tag
from ..kit.part import Host, Part
from .pooling import FILE_VERSION, MAX_FILE, keys_for, pool, read_file

_LIMIT = f"the limit is {MAX_FILE // 10**6} MB"
_SHOWN_PROBLEMS = 5
_CHOICES = {
    "settings": "settings",
    "edition": "choice of box",
    "party": "table’s size",
    "memory": "memory aid",
    "box": "list of goal cards",
}


def _name(key: str) -> str:
    is_code = key.startswith("code-")
    return "edits to code" if is_code else _CHOICES.get(key.rpartition("-")[2], "choices")


class Transfer(Part):
    """The page writes the file. To read one it sends the text, and then the keys that it names.

    Where both hold a choice, the browser's stays, and a button swaps it with the file's.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._file: dict[str, str] = {}
        self._kind, self._words = "", list[str]()
        self._chosen: dict[str, str] = {}
        self._other: dict[str, str] = {}
        self._is_swapped = False
        host.parts.append(self)

    def _tell(self, kind: str, *words: str) -> None:
        self._kind, self._words, self.host.announcement = kind, list(words), " ".join(words)

    def _refuse(self, why: str) -> None:
        self._tell("bad", f"This file could not be read. {why} Nothing was changed.")

    def hear(self, message: object) -> None:
        match message:
            case {"exported": int(size)}:
                with self.host.reacting():
                    self._exported(size)
            case {"file": str(text), "size": int(size)}:
                with self.host.reacting():
                    self._open(text, size)
            case {"held": dict(held)} if self._file:
                with self.host.reacting():
                    self._pool({key: text for key, text in held.items() if isinstance(text, str)})
            case {"imported": "changed" | "full" as why}:
                with self.host.reacting():
                    self._fail(why)

    def _exported(self, size: int) -> None:
        self._other = {}
        if size > MAX_FILE:
            words = f"The file is too large to be read back: {_LIMIT}."
            self._tell("bad", words, "Forget some of what is set aside, and save it again.")
        else:
            self._tell("good", "Your progress is in your downloads.")

    def _open(self, text: str, size: int) -> None:
        self._file, self._other, self._is_swapped = {}, {}, False
        if max(size, len(text)) > MAX_FILE:
            self._refuse(f"It is too large: {_LIMIT}.")
            return
        try:
            self._file = read_file(text)
        except ValueError as problem:
            self._refuse(str(problem))
            return
        self._tell("hint", "Reading the file…" if self._file else "This file holds no progress.")
        self.host.send({"wanted": keys_for(self._file)})

    def _pool(self, held: Mapping[str, str]) -> None:
        texts, self._other, problems = pool(held, self._file)
        self._file, self._chosen = {}, {**held, **texts}
        self.host.send({"import": [[key, held.get(key), text] for key, text in texts.items()]})
        added = "The file’s progress is added to what was here."
        words = added if texts else "There is nothing to add from this file."
        self._tell("hint" if problems else "good", words, *problems[:_SHOWN_PROBLEMS])

    def _fail(self, why: str) -> None:
        self._other = {}
        if why == "full":
            self._tell("bad", "This browser cannot keep it all: its storage is blocked or full.")
        else:
            self._tell("bad", "Something was saved here meanwhile. Please read the file again.")

    def act(self, verb: str, detail: str) -> None:
        if verb == "swap" and self._other:
            now, self._is_swapped = (
                {key: self._chosen[key] for key in self._other},
                not self._is_swapped,
            )
            self.host.send({"import": [[key, now[key], self._other[key]] for key in now]})
            self._chosen, self._other = self._other, now
            self.host.announcement = self._difference()

    def _difference(self) -> str:
        what = listed(list(dict.fromkeys(map(_name, self._other))))
        whose = "the file’s" if self._is_swapped else "this device’s"
        return f"The two differ in your {what}. The book is using {whose}."

    def draw(self) -> Content:
        """Draw the two buttons, and what came of the last press."""
        swap = button("keep:swap", "Use this device’s" if self._is_swapped else "Use the file’s")
        difference = (tag("p", self._difference()), swap) if self._other else None
        about = "Your lessons, games, mistakes and settings stay in this browser. "
        about += "A file takes them to another, where they are added to what it has."
        return tag(
            "div.cb-choice",
            tag("span.cb-label", "Your progress"),
            tag("p.cb-small", about),
            tag(
                "div.cb-row",
                tag(
                    "button.cb-button", "Export to a file", type="button", data_export=FILE_VERSION
                ),
                tag("button.cb-button", "Import a file", type="button", data_import=MAX_FILE),
            ),
            self._kind and notice(self._kind, (tag("p", w) for w in self._words), difference),
        )
