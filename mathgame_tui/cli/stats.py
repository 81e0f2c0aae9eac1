"""`mathgame stats`."""

import click

from mathgame_tui.cli.options import Name, data_dir_option, data_folder
from mathgame_tui.engine.settings import Settings
from mathgame_tui.play.clock import Clock
from mathgame_tui.store.players import Players, named
from mathgame_tui.words.stats import summary


@click.command()
@click.argument("name", type=Name())
@data_dir_option
def stats(name: str) -> None:
    """Show one child's level, totals and earnings."""
    folder = data_folder()
    found = named(Players(folder).entries(), name)
    if not found:
        raise click.ClickException(f"There is no player called {name} in {folder.root}.")
    click.echo("\n".join(summary(found[0].file.read(), Settings(), Clock().now().day)))
