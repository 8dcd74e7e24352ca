"""The screens of the web board: what it draws, and every word on it."""
