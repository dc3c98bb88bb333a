from benchmarks.rebuild.pages import fill

PAGE = "Text.\n<!-- table: one -->\nold\n<!-- end -->\n<!-- table: other -->\nkept\n<!-- end -->\n"


def test_only_the_tables_given_are_rewritten():
    tables = {"one": [{"method": "speech", "no_recall": 0.5, "speakers": 1200, "low": None}]}
    table = "| method | no recall | speakers | low |\n| --- | --: | --: | --: |\n| speech | 0.500 | 1,200 |  |\n"
    assert fill(PAGE, tables) == fill(fill(PAGE, tables), tables) == PAGE.replace("old\n", table)
