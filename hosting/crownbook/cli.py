"""The ``crownbook`` command."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from .app.serve import MOST_TABS, serve_app
from .errors import UserError
from .ports import LOOPBACK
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


def _build(options: Namespace) -> None:
    check_destination(options.out)
    publish(site(), options.out)
    print(f"The site is in {options.out}. Any file server can serve it.")


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="crownbook", description="Run or build the book.")
    commands = parser.add_subparsers(required=True, metavar="{serve,build,app}")
    port = "the port to listen on; 0 picks a free one (default: %(default)s)"

    command = commands.add_parser("serve", help="build the static site if stale, and serve it")
    command.add_argument("--port", type=_port, default=8000, help=port)
    command.set_defaults(run=lambda given: serve_site(given.port))

    command = commands.add_parser("build", help="write the static site to a folder")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(run=_build)

    command = commands.add_parser("app", help="serve the same pages with Voila")
    command.add_argument("--port", type=_port, default=8866, help=port)
    command.add_argument("--host", default=LOOPBACK, help="the address (default: %(default)s)")
    tabs = "the most pages open at once; each has a kernel (default: %(default)s)"
    command.add_argument("--tabs", type=_tabs, default=MOST_TABS, metavar="N", help=tabs)
    command.set_defaults(run=lambda given: serve_app(given.host, given.port, tabs=given.tabs))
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
