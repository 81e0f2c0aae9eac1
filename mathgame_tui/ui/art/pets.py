"""The pets. `#` is the child's colour. The eyes (e, f), cheeks (c) and mouth (m on white, n on fur) show a mood."""

from enum import Enum
from types import MappingProxyType

from textual.geometry import Region, Size

from mathgame_tui.engine.pets import Look
from mathgame_tui.ui.art.sheet import INKS, sheet
from mathgame_tui.ui.canvas import Canvas
from mathgame_tui.ui.layout import centred
from mathgame_tui.ui.palette import Ink

PET_SIZE = Size(12, 6)

PETS = sheet("""
fox          cat          dog          bunny        bear         owl          frog         mouse
#..........# ............ ............ ..##....##.. ............ ............ ............ ............
##........## .#........#. ............ ..#p....p#.. .##......##. #..........# ............ .##......##.
#w#......#w# .##......##. ...######... ..#p....p#.. #ww#....#ww# ##..####..## ............ #pp#....#pp#
#ww######ww# .#p######p#. .bb######bb. ..#p....p#.. #w########w# .##########. ..###..###.. #pp#....#pp#
############ .##########. bbb######bbb ..########.. .##########. #wwww##wwww# .#www..www#. #pp######pp#
###e####e### .##e####e##. bb#e####e#bb .##e####e##. .##e####e##. #wwew##weww# .#wew##wew#. .##e####e##.
###f####f### .##f####f##. bb#f####f#bb .##f####f##. ###f####f### #wwlw##wlww# ##wlw##wlw## ..#f####f#..
w#c######c#w a#c##pp##c#a bbc#wwww#cbb .#c##pp##c#. ##c#wkkw#c## #wwwwyywwww# #c########c# a.c######c.a
ww###kk###ww .###wwww###. bb##wkkw##bb .##########. ####wwww#### ##c##yy##c## ##k######k## .a########a.
.wwwwwwwwww. a###wmmw###a .b##wwww##b. .###nwwn###. .###wmmw###. #####nn##### ###kkkkkk### a..##pp##..a
..wwwmmwww.. ..########.. ...#wmmw#... ..###ww###.. .####ww####. .#w#w##w#w#. .####nn####. ....nnnn....
....wwww.... ...######... ....####.... ...######... ...######... ..yy####yy.. ..########.. .....ww.....
""")

_COATS = MappingProxyType(
    {"orange": Ink.ORANGE, "yellow": Ink.GOLD, "green": Ink.GREEN, "blue": Ink.SKY, "pink": Ink.PINK, "grey": Ink.GREY}
)


class Mood(Enum):
    CALM = ""
    HAPPY = "♥"
    PUZZLED = "?"


def coat_of(look: Look) -> Ink:
    return _COATS.get(look.colour, Ink.ORANGE)


def draw_pet(canvas: Canvas, area: Region, look: Look, mood: Mood = Mood.CALM) -> None:
    """The pet in the middle of `area`, as big as fits."""
    scale = max(1, min(area.width // PET_SIZE.width, area.height // PET_SIZE.height))
    place = centred(area, PET_SIZE.width * scale, PET_SIZE.height * scale)
    coat = coat_of(look)
    face = {"e": Ink.DARK, "f": Ink.DARK, "l": Ink.DARK, "c": coat, "m": Ink.WHITE, "n": coat}
    if mood is Mood.HAPPY:
        face |= {"c": Ink.RED, "m": Ink.RED, "n": Ink.RED}
    elif mood is Mood.PUZZLED:
        face |= {"f": coat, "l": Ink.WHITE, "m": Ink.DARK, "n": Ink.DARK}
    canvas.pixels(place.x, place.y, PETS.get(look.pet, PETS["fox"]), {**INKS, **face, "#": coat}, scale)
    if mood.value and place.right + 1 < area.right:
        ink = Ink.PINK if mood is Mood.HAPPY else Ink.GOLD
        canvas.write(place.right + 1, place.y + 3 * scale, mood.value, ink, bold=True)
