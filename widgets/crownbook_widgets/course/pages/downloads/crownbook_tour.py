"""A tour of Crownbook's engine. Run it with: python crownbook_tour.py."""

# %% Ask for a chance
# The engine plays best for the card that you name, as on the page about
# trees. Give it the dice as you would say them.
import math
import random

import crownbook_engine as engine

chance = engine.to_court_the_king.chance
print(f"Farmer, in a whole turn: {chance('farmer'):.1%}")
for kept in ("6-5", "6"):
    found = chance("laborer", kept=kept)
    print(f"Laborer, after keeping {kept}: {found:.1%}")

# %% Count the outcomes
# A state is a position, and playing a move gives a new one. Chance is a
# player too: its moves are the outcomes, each with an exact fraction.
state = engine.new_game("to_court_the_king", players=2)
state = state.play(state.moves()[0])
outcomes = state.chances()
print(len(outcomes), "different handfuls")
for outcome, probability in outcomes[:3]:
    print(f"{outcome}: {probability}")
print("In all:", sum(probability for _, probability in outcomes))

# %% Make a move, or break a rule
# You bring the randomness, so the same seed gives the same dice. A move
# that is not allowed is refused, with the rule that it breaks.
rng = random.Random(2)
outcome = state.sample(rng)
state = state.play(outcome)
print(outcome, "|", ", ".join(str(move) for move in state.moves()))
try:
    state.play(outcome)
except engine.IllegalMove as refusal:
    print(refusal)

# %% Keep a position as text
# The text is safe in an address, and later releases can still read it.
text = state.to_text()
print(text)
print(engine.from_text(text) == state)


# %% Let the bots play
# One loop plays every game in the book. A bot sees only its own seat's
# view, so it cannot look at a hidden card.
def play(game: str, players: int, level: str) -> tuple[int, ...]:
    """Play one game between bots, and return the winning seats."""
    state, bot = engine.new_game(game, players), engine.bot(game, level)
    while (seat := state.to_move) is not None:
        if seat is engine.CHANCE:
            state = state.play(state.sample(rng))
        else:
            state = state.play(bot.choose(state.view(seat), rng))
    return state.winners


for game in engine.GAMES:
    print(game, "is won by seat", *play(game, 3, "casual"))

# %% Check a simulation against the exact answer
# The solo game of Dice of Crowns is solved, and the strong bot plays it
# perfectly. Raise the number of games, and watch the margin shrink.
games = 100
wins = sum(bool(play("dice_of_crowns", 1, "strong")) for _ in range(games))
share = wins / games
margin = 1.96 * math.sqrt(share * (1 - share) / games)
print(f"Simulated: {share:.1%}, give or take {margin:.1%}")
print(f"Exact: {engine.dice_of_crowns.solo_win_chance(goal=3):.1%}")
