import hashlib
import re

import pytest

from cypher.runtime.errors import DgeError
from cypher.server import jars

CONTENT = b"not really a jar"
JAR = jars.Jar(hashlib.sha256(CONTENT).hexdigest(), len(CONTENT), "org/lamp/1.0/lamp-1.0.jar")
PATH = f"/{JAR.path}"


def test_every_jar_is_pinned_once():
    pinned = jars.pinned()
    assert len({jar.name for jar in pinned}) == len(pinned) > 200
    assert all(re.fullmatch("[0-9a-f]{64}", jar.sha256) for jar in pinned)


def test_a_jar_is_downloaded_once_and_again_if_it_is_damaged(site, tmp_path):
    site.replies[PATH] = [CONTENT]
    jars.download([JAR], tmp_path, site.url)
    jars.download([JAR], tmp_path, site.url)
    assert site.asked == [PATH]
    (tmp_path / JAR.name).write_bytes(CONTENT.upper())
    jars.download([JAR], tmp_path, site.url)
    assert (tmp_path / JAR.name).read_bytes() == CONTENT


def test_a_cut_download_is_tried_again(site, tmp_path):
    site.replies[PATH] = [CONTENT[:5], CONTENT]
    jars.download([JAR], tmp_path, site.url)
    assert (tmp_path / JAR.name).read_bytes() == CONTENT


@pytest.mark.parametrize(("replies", "cause"), [([CONTENT.upper()], "SHA-256"), (None, "404")])
def test_a_wrong_jar_is_never_kept(site, tmp_path, replies, cause):
    site.replies[PATH] = replies
    with pytest.raises(DgeError, match=f"{JAR.name}: .*{cause}"):
        jars.download([JAR], tmp_path, site.url)
    assert list(tmp_path.glob("*.jar*")) == []
