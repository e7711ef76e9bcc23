"""The two rulebooks, which differ in who gets a dagger that a rival rolls."""

from ..play.edition import Edition

EDITIONS = (
    Edition(
        "italian",
        "Italian rulebook",
        "A rival who rolls a dagger on your scroll keeps it until their own turn.",
        {"dagger_passing": False},
        lambda state: state.players == 1 or not state.options.dagger_passing,
    ),
    Edition(
        "published",
        "Published game",
        "A rival who rolls a dagger on your scroll gives it to anyone, even to you.",
        {"dagger_passing": True},
        lambda state: state.players == 1 or state.options.dagger_passing,
    ),
)


def edition_of(dagger_passing: bool) -> Edition:
    """Find the edition that has a dagger rule."""
    return next(each for each in EDITIONS if each.options["dagger_passing"] == dagger_passing)
