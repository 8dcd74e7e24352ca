"""The cluepeg command: settings, logging, wiring and shutdown."""
