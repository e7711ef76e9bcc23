"""Time each learn page by a model of a reader: ``python -m benchmarks.teaching``."""

from crownbook_engine import GAMES
from crownbook_widgets.teach.path import stops
from tests.widgets.teaching import boxes, path_minutes, taught, teach_minutes


def main() -> None:
    """Print the minutes for each game and box."""
    for game in GAMES:
        for edition in boxes(game):
            print(
                f"{game} {edition}: the teach takes {teach_minutes(game, edition):.1f} minutes; "
                f"set-up and the {len(stops(taught(game).path))} lessons of the short path, "
                f"{path_minutes(game, edition):.1f}"
            )


if __name__ == "__main__":
    main()
