"""Asking for a name."""

from mathgame_tui.engine.names import name_fault, name_key
from mathgame_tui.plain.console import Console
from mathgame_tui.play.lobby import Lobby, Start
from mathgame_tui.play.visit import Visit
from mathgame_tui.words import login as words


def log_in(lobby: Lobby, start: Start, console: Console) -> Visit:
    classes = lobby.possible_classes(start)
    lobby = lobby.for_class(classes[0] if len(classes) == 1 else _ask_class(classes, console))
    name = start.name or console.ask(words.ASK_NAME)
    while fault := name_fault(name):
        console.say(words.bad_name(fault))
        name = console.ask(words.ASK_NAME)
    return lobby.enter_or_join(name)


def _ask_class(classes: list[str], console: Console) -> str:
    """By name or by number. A class called 3 is found by its name first."""
    labels = {words.class_label(name): name for name in classes}
    is_numbered = not any(label.isdecimal() for label in labels)
    choices = {str(number): name for number, name in enumerate(classes, 1) if is_numbered}
    choices |= {name_key(label): name for label, name in labels.items()}
    typed = None
    while typed not in choices:
        console.say(*(f"{number}. {label}" if is_numbered else label for number, label in enumerate(labels, 1)))
        typed = name_key(console.ask(words.ASK_CLASS))
    return choices[typed]
