"""Discord: interaction → Request, Reply → message."""
