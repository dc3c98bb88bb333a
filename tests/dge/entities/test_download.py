import bz2

import pytest

from cypher.runtime.errors import DgeError, UsageError
from dge.entities import download
from dge.entities.download import find_dump
from tests.dge.entities import wiki

DUMP = bz2.compress(wiki.dump())


def ranges(content, edition):
    def answer(request):
        if request.headers["If-Range"] == edition:
            return 206, {"ETag": edition}, content[int(request.headers["Range"][6:-1]) :]
        return 200, {"ETag": edition}, content

    return answer


def cut_short(request):
    return 200, {"ETag": "one", "Content-Length": len(DUMP)}, DUMP[:300]


def test_build_downloads_an_address_once(site, dge, tmp_path):
    site.answer = ranges(DUMP, "one")
    for _ in range(2):
        [row] = dge("entities", "build", f"{site.url}/wiki.xml.bz2", "--format", "json", home=tmp_path).rows
        assert row["articles"] == 20
    assert len(site.requests) == 1


def test_a_wiki_is_known_by_name(site, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "DUMPS", site.url + "/{0}.xml.bz2")
    site.answer = ranges(DUMP, "one")
    assert find_dump("simplewiki", tmp_path).read_bytes() == DUMP
    assert site.requests[0].path == "/simplewiki.xml.bz2"


@pytest.mark.parametrize(("content", "edition"), [(DUMP, "one"), (b"a newer dump", "two")], ids=["same", "newer"])
def test_a_broken_download_goes_on_unless_the_dump_has_changed(site, tmp_path, content, edition):
    answers = iter([cut_short, lambda request: (503, {}, b""), ranges(content, edition)])
    site.answer = lambda request: next(answers)(request)
    assert find_dump(f"{site.url}/wiki.xml.bz2", tmp_path).read_bytes() == content
    assert site.requests[-1].headers["Range"] == "bytes=299-"


def test_a_download_that_fails_is_not_taken_for_a_whole_one(site, tmp_path):
    site.answer = cut_short
    with pytest.raises(DgeError, match=r"Cannot download wiki\.xml\.bz2"):
        find_dump(f"{site.url}/wiki.xml.bz2", tmp_path)
    site.answer = ranges(DUMP, "one")
    assert find_dump(f"{site.url}/wiki.xml.bz2", tmp_path).read_bytes() == DUMP


def test_a_missing_dump_is_not_asked_for_again(site, tmp_path):
    site.answer = lambda request: (404, {}, b"")
    with pytest.raises(DgeError, match="404"):
        find_dump(f"{site.url}/wiki.xml.bz2", tmp_path)
    assert len(site.requests) == 1
    with pytest.raises(UsageError, match=r"nowhere\.xml is not a file"):
        find_dump("nowhere.xml", tmp_path)
