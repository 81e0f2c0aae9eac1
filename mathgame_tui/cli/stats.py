"""`mathgame stats`."""

import click

from mathgame_tui.cli.options import Name, data_dir_option, data_folder
from mathgame_tui.engine.settings import Settings
from mathgame_tui.play.clock import Clock
from mathgame_tui.store.errors import DamagedFileError
from mathgame_tui.store.players import Players, named
from mathgame_tui.words.stats import summary


@click.command()
@click.argument("name", type=Name())
@data_dir_option
def stats(name: str) -> None:
    """Show one child's level, totals and earnings."""
    folder = data_folder()
    players = Players(folder)
    if not (found := named(players.entries(), name)):
        unread = "".join(f", but {file.path.name} cannot be read" for file in players.nameless()[:1])
        raise click.ClickException(f"There is no player called {name} in {folder.root}{unread}.")
    try:
        player = found[0].file.read()
    except DamagedFileError as error:
        raise click.ClickException(f"{name}'s file will be repaired at their next login. {error}") from error
    click.echo("\n".join(summary(player, Settings(), Clock().now().day)))
