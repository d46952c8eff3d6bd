import gc
import weakref

from rules.view import View
from tests.rules.table import Table


def test_a_view_that_is_let_go_frees_its_game_without_waiting_for_the_collector():
    view = View(Table.aboard().campaign)
    view.snapshot.whole()
    game = weakref.ref(view.game)
    gc.disable()
    try:
        del view
        assert game() is None
    finally:
        gc.enable()
