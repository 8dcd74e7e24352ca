"""Telegram: update → Request, Reply → message."""
