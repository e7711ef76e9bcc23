"""Lets ``python -m crownbook`` stand for the command."""

from .cli import main

raise SystemExit(main())
