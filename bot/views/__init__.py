"""Results → Reply: every word and picture that a player sees."""
