"""Boards and charts as PNG files."""
