"""What the purse can bear."""

from tests.console.cli.terminal import refused, run, start


def test_the_statement_counts_a_loan_that_the_purse_cannot_repay():
    start()
    run("loan take 10,000 --from Gorm --due 4w", "pay 4,000 repairs")
    assert "It will last 28 days" in run("statement")


def test_an_amendment_cannot_overdraw_the_purse_unforced():
    start()
    run("earn 500 cargo", "pay 100 fees")
    assert "the purse holds 400 cr" in refused("amend 2 --sum 900")
