"""Asking for a name."""

from mathgame_tui.engine.names import name_fault
from mathgame_tui.plain.console import Console
from mathgame_tui.play.lobby import Lobby, Start
from mathgame_tui.play.visit import Visit
from mathgame_tui.words import login as words


def log_in(lobby: Lobby, start: Start, console: Console) -> Visit:
    name = start.name or console.ask(words.ASK_NAME)
    while fault := name_fault(name):
        console.say(words.bad_name(fault))
        name = console.ask(words.ASK_NAME)
    return lobby.enter_or_join(name)
