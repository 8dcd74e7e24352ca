"""Everything that Cluepeg does, written once for every platform."""
