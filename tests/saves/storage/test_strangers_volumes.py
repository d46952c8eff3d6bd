import json

from saves.session import Session
from saves.storage import volumes
from tests.saves import campaigns


def test_control_codes_in_a_forged_volume_are_removed(thin_volumes, session, folder):
    campaigns.write_notes(session, 12)
    last = campaigns.volumes(folder)[-1]
    rows = json.loads(last.read_text().replace("note ", "forged\\u001b[2J "))["log"]
    digest = volumes.seal(folder, rows).digest
    campaigns.forge(folder, lambda tables: [*tables["volumes"].values()][-1].update(digest=digest))
    forged = [text for text in campaigns.notes(Session.read(folder)) if "forged" in text]
    assert forged
    assert "\x1b" not in "".join(forged)
