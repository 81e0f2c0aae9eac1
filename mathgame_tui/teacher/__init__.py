"""For whoever owns the data folder. Nothing that a child can reach imports this."""
