"""The `mathgame` command."""

from mathgame_tui.cli.root import main

__all__ = ["main"]
