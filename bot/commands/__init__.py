"""Request → Reply: the command table, its handlers and the error boundary."""
