"""What commits the use cases: the runner, the batch and a player's state."""
