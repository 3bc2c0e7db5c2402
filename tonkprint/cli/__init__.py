"""The command line: one module for each command. They parse arguments and print; `tonkprint.api` does the work."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from tonkprint import __version__
from tonkprint.cli import options, terminal
from tonkprint.errors import TonkprintError
from tonkprint.files import ENDINGS, check_name

_COMMANDS = (
    *("agree", "build", "check", "diff", "event", "new", "odds", "read", "reseat", "rulesets", "schema", "score"),
    *("season", "settle", "standings", "validate"),
)


class _Main(click.Group):
    """Imports only the command that is run, so that a ruling does not wait for the others."""

    def list_commands(self, context: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        for wanted in [name] if name in _COMMANDS else _COMMANDS:  # click suggests the nearest of those that it has
            if wanted not in self.commands:
                self.add_command(getattr(import_module(f"tonkprint.cli.{wanted}"), wanted))
                _guard_outputs(self.commands[wanted])
        return self.commands.get(name)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        terminal.tolerate_any_encoding()
        return super().main(*args, **kwargs)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except TonkprintError as error:
            terminal.complain(str(error))
            context.exit(1)


@click.group(
    cls=_Main,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=options.example("new house.yaml", "build house.yaml", "check drop 18 18 12"),
)
@click.version_option(__version__, prog_name="tonkprint")
def main() -> None:
    """Print your table's Tonk rules, checked against a real game engine.

    Wherever RULES is asked for, give a rules file, the name of a bundled ruleset, or a table's link in quotes.
    """


def _checked_output(kind: str, context: click.Context, option: click.Parameter, file: Path | None) -> Path | None:
    if file is not None:
        check_name(file, kind)
    return file


def _guard_outputs(command: click.Command) -> None:
    """Any option that is named for a format, as `--pdf` is, has its file's name checked before its command runs."""
    for option in command.params:
        if (kind := option.opts[0].removeprefix("--")) in ENDINGS:
            option.callback = partial(_checked_output, kind)
    for below in command.commands.values() if isinstance(command, click.Group) else ():
        _guard_outputs(below)
