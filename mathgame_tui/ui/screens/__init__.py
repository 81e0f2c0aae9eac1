"""One module per screen. A screen paints itself from the visit, and turns keys and clicks into calls on it."""
