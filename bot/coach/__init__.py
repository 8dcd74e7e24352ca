"""The coach: which codes are possible, how to play them, and what to make of a game."""
