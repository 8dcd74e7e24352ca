"""The terminal: keys → Request, Reply → screen."""
