"""Text → values: a message, pegs, a time, a date. Only handlers and the command line call it."""
