"""The ``crownbook`` command."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from .app import MOST_TABS, app
from .publish import check_destination, publish
from .serve import LOOPBACK, serve
from .site import site
from .trouble import Trouble


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _tabs(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 4 and int(text)):
        raise ArgumentTypeError(f"the most tabs is a number from 1 to 9999, not {text!r}")
    return int(text)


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
    command.set_defaults(run=lambda options: serve(options.port))

    command = commands.add_parser("build", help="write the static site to a folder")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(run=_build)

    command = commands.add_parser("app", help="serve the same pages with Voila")
    command.add_argument("--port", type=_port, default=8866, help=port)
    command.add_argument("--host", default=LOOPBACK, help="the address (default: %(default)s)")
    tabs = "the most pages open at once; each has a kernel (default: %(default)s)"
    command.add_argument("--tabs", type=_tabs, default=MOST_TABS, metavar="N", help=tabs)
    command.set_defaults(run=lambda options: app(options.host, options.port, tabs=options.tabs))
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except Trouble as trouble:
        print(f"crownbook: {trouble}", file=sys.stderr)
        return 1
    except OSError as error:
        print(
            f"crownbook: {error}. Check the path, its permissions and free space.", file=sys.stderr
        )
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
