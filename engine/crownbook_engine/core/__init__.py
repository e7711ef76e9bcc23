"""What every game is made of: states, moves, events, rules, texts and typed input."""
