"""What every command starts with: the settings, and the database opened by them."""
