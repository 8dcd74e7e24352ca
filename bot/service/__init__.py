"""The game service: use cases, and the runner that commits them."""
