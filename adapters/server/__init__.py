"""What `cluepeg run` does: wiring, supervising, monitoring and shutdown."""
