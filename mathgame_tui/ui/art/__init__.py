"""Pixel art. A letter is a pixel of some ink, and a dot lets the background through."""
