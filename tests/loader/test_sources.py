import gzip
import io
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest

import loader
from cypher.runtime.errors import DgeError
from loader.files import archives
from loader.sources.gather import gather

SAMPLE = Path(loader.__file__).parent / "sample"
DAY = SAMPLE / "debates" / "debates2016-06-11a.xml"
LORDS = b'<publicwhip><speech id="uk.org.publicwhip/lords/2016-06-11a.90001.0"/></publicwhip>'


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def pack(path, files):
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return path
    with tarfile.open(path, "w:gz" if path.suffix == ".gz" else "w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return path


def contents(*paths):
    with gather(paths) as found:
        assert found.problems == []
        return [(file.filename, file.read()) for file in found.members + found.transcripts]


def problems(*paths):
    with gather(paths) as found:
        return found.problems


@pytest.mark.parametrize("form", ["zip", "tar", "gztar", "bztar", "xztar"])
def test_an_archive_gives_what_its_folder_gives(tmp_path, form):
    assert contents(shutil.make_archive(tmp_path / "sample", form, SAMPLE)) == contents(SAMPLE)


def test_gzipped_files_are_read_loose_and_within_archives(tmp_path):
    files = {f"{DAY.name}.gz": gzip.compress(DAY.read_bytes())}
    assert contents(write(tmp_path / "loose", files)) == contents(pack(tmp_path / "a.zip", files)) == contents(DAY)


def test_the_order_and_repetition_of_paths_do_not_matter():
    days = sorted((SAMPLE / "debates").iterdir())
    assert contents(*reversed(days), SAMPLE, SAMPLE / "people.json", DAY) == contents(SAMPLE)
    assert [name for name, _ in contents(SAMPLE)] == ["people.json", *(day.name for day in days)]


@pytest.mark.parametrize("packed", [False, True])
def test_a_mirror_gives_our_files_and_one_line_for_the_others(tmp_path, packed):
    ours = ["debates/debates2016-06-11a.xml", "standing/standing2016-06-18_A_01-0_2016-06-18a.xml", "my day.XML"]
    others = [
        "lordspages/daylord2016-06-11a.xml",
        "divisionsonly/divisions2016-06-11a.xml",
        "wrans/answers2016-06-11.xml",
    ]
    files = dict.fromkeys([*ours, *others, "__MACOSX/debates2016-06-12a.xml", "._my day.XML"], DAY.read_bytes()) | {
        "sp-new/2016-06-11_1.xml": LORDS.replace(b"lords", b"spor"),
        "ministers.json": b"{}",
        "index.html": b"<html></html>",
        ".DS_Store": b"\0",
        "pom.xml": b"<?xml version='1.0'?><project/>",
        "labels.csv": b"date,motion_text,speaker_count\n",
        "council.csv": "Title\r\nText;Speaker\r\n".encode("utf-16"),
    }
    with gather([pack(tmp_path / "mirror.tar.gz", files) if packed else write(tmp_path, files)]) as found:
        assert {file.filename for file in found.transcripts} == {"council.csv", *(Path(name).name for name in ours)}
        assert (found.members, found.problems) == ([], [])
        assert [line.split(":")[0] for line in found.skipped] == [
            "Skipped 4 files from other legislatures or not of debates",
            "Skipped 4 files of other kinds",
        ]


def test_what_may_be_a_damaged_transcript_is_left_to_its_reader(tmp_path):
    files = {"empty.xml": b"", "page.xml": b"<!DOCTYPE html><html></html>"}
    assert contents(write(tmp_path, files)) == list(files.items())


def test_a_members_file_under_another_name_must_be_named(tmp_path):
    write(tmp_path, {"mps.json": b"{}"})
    with gather([tmp_path, tmp_path / "mps.json"]) as found:
        assert [file.filename for file in found.members] == ["mps.json"]
    assert "Nothing to load" in problems(tmp_path)[0]


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.png", "is not"), ("council.xls", "save it as CSV"), ("gone.xml", "no such")]
)
def test_a_named_file_that_is_wrong_or_missing_is_a_problem(tmp_path, name, cause):
    write(tmp_path, {"notes.png": b"PK", "council.xls": b"PK"})
    with gather([tmp_path / name, DAY]) as found:
        [problem] = found.problems
        assert problem.startswith(str(tmp_path / name)) and cause in problem
        assert len(found.transcripts) == 1


def test_named_xml_of_another_house_is_left_to_its_reader(tmp_path):
    write(tmp_path, {"daylord2016-06-11a.xml": LORDS})
    assert contents(tmp_path / "daylord2016-06-11a.xml") == [("daylord2016-06-11a.xml", LORDS)]


def test_a_web_address_points_to_fetching():
    assert "--since" in problems("https://example.invalid/debates2016-06-11a.xml")[0]


def test_an_empty_folder_fails_only_a_load_with_nothing_else(tmp_path):
    assert problems(tmp_path)[0].startswith(f"Nothing to load in {tmp_path}.")
    with gather([tmp_path, DAY]) as found:
        assert found.problems == []
        assert found.skipped[0].startswith(f"Nothing to load in {tmp_path}.")


def test_linked_folders_are_followed_once(tmp_path):
    (tmp_path / "days").symlink_to(SAMPLE, target_is_directory=True)
    (tmp_path / "loop").symlink_to(tmp_path, target_is_directory=True)
    assert contents(tmp_path) == contents(SAMPLE)


@pytest.mark.parametrize("name", ["days.zip", "days.tar", "days.tar.gz"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_cut_archive_is_named_and_the_rest_load(tmp_path, name, kept):
    path = pack(tmp_path / name, {day.name: day.read_bytes() for day in (SAMPLE / "debates").iterdir()})
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with gather([path, DAY]) as found:
        assert found.problems[0].startswith(f"{path}: it is damaged or incomplete")
        assert [file.path for file in found.transcripts] == [DAY]


@pytest.mark.parametrize("damage", [lambda tar: tar[:1024], lambda tar: tar[:1030] + b"!" + tar[1031:]])
def test_damage_between_two_files_of_a_tar_is_noticed(tmp_path, damage):
    path = pack(tmp_path / "days.tar", {"debates2016-06-11a.xml": b"one", "debates2016-06-12a.xml": b"two"})
    path.write_bytes(damage(path.read_bytes()))
    assert "damaged or incomplete" in problems(path)[0]


def test_a_wrong_checksum_is_noticed(tmp_path):
    path = pack(tmp_path / "days.tar.gz", {DAY.name: DAY.read_bytes()})
    path.write_bytes(path.read_bytes()[:-8] + bytes(8))
    assert "CRC" in problems(path)[0]


@pytest.mark.parametrize("name", ["bomb.zip", "bomb.tar.gz"])
def test_an_archive_bomb_is_refused(tmp_path, monkeypatch, name):
    monkeypatch.setattr(archives, "ALWAYS_ALLOWED", 1_000_000)
    path = pack(tmp_path / name, {f"debates2016-06-{day}a.xml": bytes(500_000) for day in range(10, 20)})
    with gather([path]) as found:
        assert "over 200 times its size" in found.problems[0]
        assert found.transcripts == []


def test_a_huge_tar_header_is_refused(tmp_path):
    assert "header is too long" in problems(pack(tmp_path / "bomb.tar.gz", {"x" * 3_000_000: b""}))[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(gzip.compress(bytes(3_000_000)), "larger than the limit of 2 MB"), (gzip.compress(b"text")[:-5], "damaged")],
    ids=["large", "cut"],
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr("loader.files.file.MAX_BYTES", 2_000_000)
    write(tmp_path, {f"{DAY.name}.gz": content})
    with gather([tmp_path]) as found, pytest.raises(DgeError, match=f"{DAY.name}.gz: it is {cause}"):
        found.transcripts[0].read()


@pytest.mark.parametrize("name", ["days.zip", "days.tar"])
def test_names_in_an_archive_never_choose_where_it_is_unpacked(tmp_path, name):
    escapes = [f"{'../' * 20}{tmp_path}/{DAY.name}", f"{tmp_path}/people.json"]
    with gather([pack(tmp_path / name, dict.fromkeys(escapes, b"content"))]) as found:
        assert [file.read() for file in found.members + found.transcripts] == [b"content", b"content"]
        assert list(tmp_path.iterdir()) == [tmp_path / name]
    assert not found.transcripts[0].path.parent.exists()


def test_links_in_an_archive_are_not_followed(tmp_path):
    link = tarfile.TarInfo(DAY.name)
    link.type, link.linkname = tarfile.SYMTYPE, str(DAY)
    with tarfile.open(tmp_path / "days.tar", "w") as archive:
        archive.addfile(link)
    assert "Nothing to load" in problems(tmp_path / "days.tar")[0]


def test_all_of_the_real_data_can_be_named_at_once(real_data):
    with gather([real_data]) as found:
        assert (len(found.members), len(found.transcripts), found.problems) == (1, 1162, [])
