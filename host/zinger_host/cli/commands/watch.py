"""`zinger watch`: the game in progress."""

import contextlib
import json
import time
from collections.abc import Iterator
from typing import Any

import click
from rich.live import Live

from zinger_host import terminal
from zinger_host.cli.options import port_option
from zinger_host.device.link.client import Zinger
from zinger_host.device.link.find import connect
from zinger_host.games.live import LiveView
from zinger_host.records.unit import damage_notices

INTERVAL_S = 0.4  # each answer leaves garbage on the Zinger, which it would rather collect between deals


@click.command()
@port_option
@click.option(
    "--json", "as_json", is_flag=True, help="Print the status as a line of JSON whenever it changes."
)
@click.option("--once", is_flag=True, help="Show how things stand, and stop.")
def command(port: str | None, as_json: bool, once: bool) -> None:
    """Follow the game in progress, until Ctrl-C. Secret bets stay secret."""
    console = terminal.console()
    with connect(port) as zinger, contextlib.suppress(KeyboardInterrupt):
        terminal.warn(damage_notices(zinger.hello.damaged_settings))
        statuses = iter([zinger.status()]) if once else _changes(zinger)
        if as_json:
            for status in statuses:
                print(json.dumps(status), flush=True)
        elif once:
            console.print(LiveView(next(statuses)).screen)
        elif console.is_terminal:
            with Live(console=console, auto_refresh=False) as live:
                for status in statuses:
                    live.update(LiveView(status).screen, refresh=True)
        else:
            _narrate(map(LiveView, statuses))


def _changes(zinger: Zinger) -> Iterator[dict[str, Any]]:
    last = None
    while True:
        status = zinger.status()
        if status != last:
            last = status
            yield status
        time.sleep(INTERVAL_S)


def _narrate(views: Iterator[LiveView]) -> None:
    """For a pipe or a file: only what is new, a line at a time."""
    heading = ""
    told: list[str] = []
    for view in views:
        if view.heading != heading and not view.face_down:
            heading = view.heading
            print(heading, flush=True)
        for event in view.events:
            if event not in told:
                print(f"  {event}", flush=True)
        told = view.events
