"""The questions that the odds answer."""

ABOVE = "Is this player’s card above another, if each of the other three is equally likely?"
