"""Where the cursor goes when the campaign changes."""

from console.tui.cursor import Cursor
from rules.view import View
from tests.rules.table import Table


def test_it_goes_to_new_trouble_unless_another_seat_caused_it():
    table, mine, theirs = Table.aboard(), Cursor(), Cursor()
    for cursor in (mine, theirs):
        cursor.follow(View(table.campaign))
    before = theirs.system, theirs.job, list(theirs.order)
    job = table.hit("sensors", "heavy")
    mine.follow(View(table.campaign))
    theirs.follow(View(table.campaign), stay=True)
    assert (mine.system, mine.job, mine.order[0]) == ("sensors", job.id, "sensors")
    assert (theirs.system, theirs.job, theirs.order) == before
