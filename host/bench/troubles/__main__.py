from collections import Counter

import click

from bench.troubles.measure import MODELS, ROOMS, ROWS, Experiment
from zinger.core.setup import GOALS


@click.command()
@click.option("--children", "model", type=click.Choice(list(MODELS)), default="rates", show_default=True)
@click.option("--defaults", type=click.Choice(list(ROOMS)), default="new", show_default=True)
@click.option("--goal", type=click.Choice(GOALS), default="full", show_default=True)
@click.option("--red", is_flag=True, help="Play the side with sums.")
@click.option("--tables", default=96, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(model: str, defaults: str, goal: str, red: bool, tables: int, seed: int) -> None:
    """How often the report finds planted troubles, and flags a child who has none, after 20 games."""
    marks = Counter(Experiment(model, defaults, goal, red, seed=seed).marks(tables))
    for row in ROWS:
        times, total = marks[row, True], marks[row, True] + marks[row, False]
        print(f"{row:19}{times} of {total} ({times / max(total, 1):.0%})")


main()
