"""The bot on each platform, behind one interface, so that tests read as conversations."""
