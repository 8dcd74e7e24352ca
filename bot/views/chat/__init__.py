"""The screens of the chats and the terminal."""
