"""The ``crownbook`` command."""

import shlex
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from .app.serve import MOST_TABS, serve_app
from .assembly import Assembly
from .contents import TOC, read_settings
from .errors import UserError
from .new import write_starter
from .ports import LOOPBACK
from .sources import ROOT
from .static.publish import check_destination, publish
from .static.serve import serve_site
from .static.site import site

_CHECK_FILES = ". Check the path, its permissions and free space."


def _number(name: str, least: int, most: int, text: str) -> int:
    if not (text.isdecimal() and len(text) <= len(str(most)) and least <= int(text) <= most):
        raise ArgumentTypeError(f"{name} is a number from {least} to {most}, not {text!r}")
    return int(text)


_port = partial(_number, "a port", 0, 65535)
_tabs = partial(_number, "the most tabs", 1, 9999)


def _book(options: Namespace) -> Path:
    """Find the book, and refuse a folder that is not one before anything slow begins."""
    read_settings(options.book, TOC)
    return Path(options.book).resolve()


def _new(options: Namespace) -> None:
    write_starter(options.folder)
    command = f"crownbook serve --book {shlex.quote(str(options.folder))}"
    print(f"Your book is in {options.folder}. To see it as you edit, run: {command}")


def _build(options: Namespace) -> None:
    check_destination(options.out)
    root, out = _book(options), options.out.resolve()
    places = Assembly(root).pages.values() if root != ROOT else ()
    if out.is_relative_to(root) and any((root / place).is_relative_to(out) for place in places):
        raise UserError(f"{options.out} holds the book's own pages. Choose another with --out.")
    publish(site(root), out)
    print(f"The site is in {options.out}. Any file server can serve it.")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="crownbook", description="Run or build the book.")
    commands = parser.add_subparsers(required=True, metavar="{new,serve,build,app}")
    port = "the port to listen on; 0 picks a free one (default: %(default)s)"

    book = ArgumentParser(add_help=False)
    whose = "the folder of a book of your own (default: Crownbook itself)"
    book.add_argument("--book", type=Path, default=ROOT, metavar="DIR", help=whose)
    on_a_book = partial(commands.add_parser, parents=[book])

    command = commands.add_parser("new", help="write a small book of your own to start from")
    command.add_argument("folder", type=Path, metavar="DIR")
    command.set_defaults(run=_new)

    command = on_a_book("serve", help="serve the static site, and rebuild what is edited")
    command.add_argument("--port", type=_port, default=8000, help=port)
    command.set_defaults(run=lambda given: serve_site(given.port, _book(given)))

    command = on_a_book("build", help="write the static site to a folder")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(run=_build)

    command = on_a_book("app", help="serve the same pages with Voila")
    command.add_argument("--port", type=_port, default=8866, help=port)
    command.add_argument("--host", default=LOOPBACK, help="the address (default: %(default)s)")
    tabs = "the most pages open at once; each has a kernel (default: %(default)s)"
    command.add_argument("--tabs", type=_tabs, default=MOST_TABS, metavar="N", help=tabs)
    command.set_defaults(
        run=lambda given: serve_app(given.host, given.port, _book(given), given.tabs)
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (UserError, OSError) as error:
        remedy = _CHECK_FILES if isinstance(error, OSError) else ""
        print(f"crownbook: {error}{remedy}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
