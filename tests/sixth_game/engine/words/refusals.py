"""A sentence for each kind of refusal."""

REASONS = {
    "must_choose": lambda names, seat: f"{names[seat]} must stand or swap.",
    "not_now": "That cannot be done now.",
}
