from tests.engine.dice_of_crowns.support import GAME
from tests.engine.test_conformance import TABLES


def test_conformance_reaches_every_option_alone_and_combined():
    tables = [table.values[0] for table in TABLES if table.values[0][0] == GAME]
    for players, sizes in [(1, [0, 1, 1]), *((n, [0, 1, 1, 1, 1, 1, 1, 6]) for n in range(2, 7))]:
        assert [len(options) for _, seats, options in tables if seats == players] == sizes
