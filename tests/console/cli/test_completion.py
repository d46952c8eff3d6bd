import shlex
import shutil

import pytest

from console.verbs.words import COMPLETE
from tests.console.cli.terminal import run, spawn, start


@pytest.fixture
def tab(monkeypatch):
    def offered(line):
        with monkeypatch.context() as patch:
            patch.setenv(COMPLETE, "bash_complete")
            patch.setenv("COMP_WORDS", f"engineroom {line}")
            patch.setenv("COMP_CWORD", str(len(line.split(" "))))
            return [each.removeprefix("plain,") for each in run("").split("\n") if each]

    return offered


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("adv", ["advance"]),
        ("--gm crew e", ["edit"]),
        ("new --ship light", ["light-freighter"]),
        ("export l", ["ledger", "log", "lot"]),
        ("advance --a", ["--auto"]),
        ("status --j", ["--json"]),
        ("import ", ["file,"]),
        ("status -c ", ["dir,"]),
        ("damage hy", []),
    ],
)
def test_completion_with_no_campaign(tab, line, words):
    assert tab(line) == words


def test_completion_knows_the_campaign_that_is_named(tab):
    run("new --rules d6 -c one", "crew add Dorn 4D")
    start()
    assert tab("assign ") == ["Vessa"]
    assert tab("-c one assign ") == tab("assign -c one ") == ["Dorn"]
    assert tab("damage life-support h") == ["heavy"]


@pytest.mark.parametrize("shell", ["zsh", "fish", "powershell"])
def test_other_shells_get_a_script(shell):
    assert f"{shell}_complete" in run(f"completion {shell}")


def test_powershell_is_offered_a_name_in_its_own_quotes(monkeypatch):
    run(["new", "--rules", "d6", "--name", "Bo's $hip"])
    monkeypatch.setenv(COMPLETE, "powershell_complete")
    monkeypatch.setenv("COMP_WORDS", "engineroom ship B")
    monkeypatch.setenv("COMP_CWORD", "2")
    assert run("").splitlines() == ["plain", "'Bo''s $hip'", "_"]


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(("line", "word"), [("damage hy", "hyperdrive"), ("ship B", r"Bad $(Penny), \\'s")])
def test_bash_itself_completes_a_word_and_quotes_it(line, word):
    run(["new", "--rules", "d6", "--name", r"Bad $(Penny), \\'s"])
    script = f"""
        eval "$(engineroom completion bash)"
        COMP_WORDS=(engineroom {line}) COMP_CWORD=2
        _engineroom_completion engineroom
        echo "${{COMPREPLY[@]}}"
    """
    assert shlex.split(spawn(["bash", "-c", script], text=True).stdout) == [word]
