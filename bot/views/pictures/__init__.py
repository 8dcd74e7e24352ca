"""Boards and charts as PNG files. Nothing is imported here, so Pillow loads on first use."""
