"""The shell shows what importing someone again changes."""

from tests.console.cli.terminal import data, run, start


def test_the_change_is_shown_with_and_without_a_dry_run(tmp_path):
    start()
    run("crew add Orla 4D, machinist 5D")
    (file := tmp_path / "orla.txt").write_text("Orla\nTECHNICAL 3D+1 Space transports repair 5D")
    [orla] = data(f"import '{file}' --dry-run")["crew"]
    assert {"name": "Technical", "old": "3D", "new": "3D+1"} in orla["updates"]["changes"]
    for flag in ("--dry-run", ""):
        text = run(f"import '{file}' {flag}")
        assert all(each in text for each in ("Updates Orla", "Machinist 5D (dropped)", "repair 5D (new)"))
    assert "No change to Orla" in run(f"import '{file}'")
