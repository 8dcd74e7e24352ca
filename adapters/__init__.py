"""Translation between the outside world and the bot. No game logic lives here."""
