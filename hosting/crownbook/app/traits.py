"""Which of a widget's traits a reader may set."""

# What a reader can do to a stock control. Its limits and options, and all code, are not theirs.
SETTABLE = {"value", "index", "selected_index", "playing"}
# Any other update reaches the kernel under this key, as a custom message, which sets nothing.
OFFER = "crownbook_offer"


def may_offer(trait: object) -> bool:
    """Allow a public trait, or what a FigureWidget reports: its views, clicks and zooms."""
    if not isinstance(trait, str):
        return False
    return not trait.startswith("_") or trait.startswith("_js2py_") or trait == "_view_count"
