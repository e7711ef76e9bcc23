"""Train a game's evaluator by self-play: ``python -m crownbook_engine.train crypt``.

It uses every core, and replaces the game's ``weights.json`` at the end. If it is stopped, the same
command carries on from the last whole generation.
"""

import argparse
import os
import shutil
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from time import monotonic

from .analysis.weights import weights_file
from .core.progress import draw_progress
from .core.registry import GAMES


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m crownbook_engine.train", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, help="in each generation; by default, the course's")
    parser.add_argument("--work", type=Path, default=Path("_build/training"), help="for resuming")
    parser.add_argument("--out", type=Path, help="write the weights here instead")
    asked = parser.parse_args()
    if asked.seed < 0 or (asked.games is not None and asked.games < 1):
        parser.error("--seed must be 0 or more, and --games 1 or more")
    # Before NumPy is imported: threads would only fight the processes, and reorder its sums.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from .learning.trainer import Trainer

    course = import_module(f"crownbook_engine.{asked.game}.analysis.training").COURSE
    course = course._replace(games=asked.games or course.games)
    folder = asked.work / f"{asked.game}-{asked.seed}-{course.games}"
    trainer, began = Trainer(course, asked.seed, folder), monotonic()
    first = trainer.generation
    with get_context("spawn").Pool(None, signal, (SIGINT, SIG_IGN)) as pool:
        try:
            while trainer.generation < course.generations:
                trainer.advance(pool.imap)
                each = (monotonic() - began) / (trainer.generation - first) / 60
                left = f"{each * (course.generations - trainer.generation):.0f} min left"
                draw_progress(trainer.generation, course.generations, f"generations, {left} ")
        except KeyboardInterrupt:
            parser.exit(130, "\nStopped. Run the same command to carry on.\n")
    trainer.write(out := asked.out or weights_file(asked.game))
    shutil.rmtree(folder)
    print(f"Wrote {out} after {(monotonic() - began) / 60:.1f} min.")


if __name__ == "__main__":
    main()
