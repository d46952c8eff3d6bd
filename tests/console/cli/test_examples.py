"""The example in each verb's help is obeyed, in a campaign that has what it names."""

from pathlib import Path

from console.verbs.table import VERBS
from tests.benchmarks.verbs import SCREENS, ready_for, set_scene
from tests.console.cli.terminal import run


def test_every_example_is_obeyed():
    run("new --rules d6 --seed 1 -c campaign")
    campaign = set_scene(Path("campaign").resolve())
    for verb in VERBS.values():
        if verb.name not in SCREENS:
            with ready_for(verb, campaign) as words:
                run([*words, "--runs", "2"] if verb.name == "forecast" else words)
