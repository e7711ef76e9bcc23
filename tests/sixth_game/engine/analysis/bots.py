"""The bots."""

from crownbook_engine.analysis.search import SearchBot
from crownbook_engine.core.protocol import RandomBot

from .evaluator import EVALUATOR

BOTS = {"random": RandomBot(), "casual": RandomBot(), "strong": SearchBot(EVALUATOR)}
