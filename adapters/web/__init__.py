"""The web board: HTTP → Request, Reply → JSON, and the page that shows it."""
