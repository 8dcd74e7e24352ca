"""What the artwork is drawn with: inks, paths and a pen."""
