"""One's own debates in each format. All the speakers and speeches here are invented."""

import datetime
import io
import zipfile

import pytest

from cypher.runtime.errors import DgeError
from loader.sources.gather import gather
from loader.sources.naming import default_body
from tests.loader.own import document, read_own, workbook

DAY = datetime.date(2024, 3, 14)
TURNS = [
    ("Chair", "Item five is parking."),
    ("Cllr Siân McBride", "It costs £5 & more. The point is this: nobody comes."),
    ("Bo de Cole", "We meet at 10:30"),
    ("Chair", "Thank you."),
]
CUES = [TURNS[0], (TURNS[1][0], "It costs £5 & more."), (TURNS[1][0], "The point is this: nobody comes."), *TURNS[2:]]
TIMING = "00:00:01.000 --> 00:00:02.000"
OLD_TEAMS = [f"0:0:1.0 --> 0:0:2.50\n{name}\n{words}" for name, words in CUES]
NEW_TEAMS = [
    "Parking-20240314_100000-Meeting Recording", "March 14, 2024, 10:00AM", "45m 12s", "\nChair started transcription",
    *(f"\n{name}   1:0{n}\n{words}" for n, (name, words) in enumerate(CUES)), "\nChair stopped transcription",
]  # fmt: skip


def each(form, turns=TURNS):
    return "".join(form.format(name=name, words=words, NAME=name.upper(), at=TIMING) for name, words in turns)


FILES = {
    "table.csv": "speaker,text\n" + each("{name},{words}\n"),
    "table.txt": ("Speaker\tText\r\n" + each("{name}\t{words}\r\n")).encode("utf-16"),
    "table.xlsx": workbook(Cover=[["Minutes"]], Turns=[["Tuesday"], [], ["Speaker", "Text"], *TURNS]),
    "plain.txt": each("{name}: {words}\n"),
    "capitals.txt": each("{NAME}: {words}\r\n\r\n").replace("BO DE COLE", "Bo de Cole").encode("cp1252"),
    "wrapped.txt": each("{name}:\n{words}\n\n").replace(" The point", "\nThe point"),
    "stamped.txt": each("[00:01:02] {name} (Guest): {words}\n"),
    "stamped-after.txt": each("{name} (00:01): {words}\n"),
    "zoom.txt": each("[{name}] 10:00:01\n{words}\n\n", CUES),
    "one-line.docx": document(*each("{name}   0:03 {words}\n", CUES).splitlines()),
    "old-teams.txt": "\n".join(OLD_TEAMS),
    "new-teams.txt": "\n".join(NEW_TEAMS),
    "teams.vtt": "\ufeffWEBVTT\n\n" + each("a1/7-0\n{at}\n<v {name}>{words}</v>\n\n", CUES).replace("&", "&amp;"),
    "old-teams.vtt": "WEBVTT\n  \n" + each("0:0:1.0 --> 0:0:2.50\n<v {name}>{words}</v>\n\n", CUES),
    "one-cue.vtt": f"WEBVTT\n\n{TIMING}\n" + each("<v.loud {name}><i>{words}</i>\n"),
    "voice-once.vtt": "WEBVTT\n\n" + each("{at}\n<v {name}>{words}\n\n").replace(" The p", f"\n\n{TIMING}\nThe p"),
    "zoom.vtt": "WEBVTT\r\n\r\n" + each("1\r\n{at}\r\n{name}: {words}\r\n\r\n", CUES),
    "old-teams.docx": document(*OLD_TEAMS),
    "old-teams-apart.docx": document(*"\n".join(OLD_TEAMS).split("\n")),
    "new-teams.docx": document(*NEW_TEAMS),
    "typed.docx": document(*each("{name}: {words}\n").splitlines()),
}  # fmt: skip


def turns(name, content, **options):
    sittings = read_own(name, content, **options)
    return [(one.speaker, one.text) for sitting in sittings for debate in sitting.debates for one in debate.speeches]


def write(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_speakers_and_words(name):
    assert turns(name, FILES[name]) == TURNS


def test_a_folder_gives_its_transcripts_and_none_of_its_other_documents(tmp_path):
    others = {
        "README.txt": "About\n\nThese files come from the clerk.\nNote: check them.\nSee: below.",
        "letter.txt": "From: Ann Birch\nTo: Bo Cole\nSubject: Parking\n\nDear Bo, it should be free.",
        "settings.txt": "Name: council\nVersion: 2\nName: parish\nVersion: 3",
        "log.txt": "INFO: Started.\nERROR: No disk.\nINFO: Stopped.",
        "agenda.docx": document("Agenda", "Date: 14 March 2024", "Item 1: Parking.", "Item 2: Libraries."),
        "broken.docx": "PK",
        "budget.xlsx": workbook(Sums=[["Name", "Remarks"], ["Parking", "Up"]]),
        "survey.csv": "name,remarks\nAnn,Good",
        "film.vtt": f"WEBVTT\n\n{TIMING}\nOnce upon a time.",
    }
    write(tmp_path, FILES | others)
    with gather([tmp_path]) as found:
        assert ({file.filename for file in found.transcripts}, found.problems) == (set(FILES), [])
        assert found.skipped[0].startswith(f"Skipped {len(others)} files")


def test_details_above_the_first_speaker_are_used_or_named(capsys):
    head = "Fenby Council\nDate: Thursday 14th March 2024\nTitle: Parking\nPresent: Ann, Bo\n\n"
    (sitting,) = read_own("a.txt", head + "ANN: One.\n\nSecondly: two.\nBO: No.")
    assert (sitting.date, sitting.debates[0].title) == (DAY, "Parking")
    assert [one.text for one in sitting.debates[0].speeches] == ["One.\nSecondly: two.", "No."]
    said = capsys.readouterr().err
    assert "Fenby Council / Present: Ann, Bo" in said and "not as speakers: Secondly:" in said
    assert read_own("a.docx", FILES["new-teams.docx"])[0].date == DAY


def test_a_speaker_need_not_be_written_as_a_name():
    names = ["Ann Birch", "Member of the public", "bo cole", "Unknown speaker 2", "bo cole", "Page Turner"]
    assert [name for name, _ in turns("a.txt", "".join(f"{name}: Yes.\n" for name in names))] == names


def test_namesakes_keep_what_tells_them_apart():
    assert [name for name, _ in turns("a.txt", "Jo Ash (Fenby): Yes.\nJo Ash (Orran): No.")] == [
        "Jo Ash (Fenby)", "Jo Ash (Orran)",
    ]  # fmt: skip


def test_an_unnamed_cue_among_named_ones_is_nobodys():
    cues = "".join(f"{TIMING}\n{cue}\n\n" for cue in ["<v Ann>One.", "<v Ann>Two.", "Shame!"])
    assert turns("a.vtt", f"WEBVTT\n\n{cues}") == [("Ann", "One. Two."), ("", "Shame!")]
    assert "line 9: no speaker" in read_own("a.vtt", f"WEBVTT\n\n{cues}")[0].warnings[0]


def test_zoom_names_may_be_anything_and_stray_lines_are_named(capsys):
    assert turns("a.vtt", f"WEBVTT\n\n{TIMING}\nann's old iPad: Yes.\n\nStray") == [("ann's old iPad", "Yes.")]
    assert "a.vtt, line 6" in capsys.readouterr().err


def test_a_workbooks_dates_and_numbers_are_read_and_its_other_sheets_named(capsys):
    rows = [
        ["Date", "Speaker", "Vote", "Text"],
        [datetime.datetime(2024, 3, 14), "Ann", 1, "Yes."],
        [None, "Bo", False],
    ]
    (sitting,) = read_own("a.xlsx", workbook(March=rows, April=rows))
    assert (sitting.date, [vote.vote for vote in sitting.divisions[0].votes]) == (DAY, ["aye", "no"])
    assert "'April'" in capsys.readouterr().err


def test_headers_are_read_as_meant_and_ignored_columns_are_named(capsys):
    row = "\n2024-03-14,Parking,That it be free.,Ann,Green,aye,Yes.,North"
    near = "Meeting date,Debate title,Motion text,Speaker name,Political party,Voted,Speech,Ward"
    assert read_own("a.csv", near + row) == read_own("a.csv", "date,debate,motion,speaker,party,vote,text,x" + row)
    said = capsys.readouterr().err
    assert "'Meeting date' as date" in said and "ignored: 'Ward'" in said


def test_a_column_that_only_sounds_like_ours_is_ignored(capsys):
    (sitting,) = read_own("a.csv", "speaker,text,words,votes,meeting date\nAnn,Yes.,1,2040,Spring")
    assert (sitting.date, sitting.divisions) == (None, [])
    assert "ignored: 'words', 'votes', 'meeting date'" in capsys.readouterr().err


def test_a_repeated_header_is_no_turn():
    assert turns("a.csv", "speaker,text\nAnn,Yes.\nSpeaker,Text\nBo,No.") == [("Ann", "Yes."), ("Bo", "No.")]


@pytest.mark.parametrize("name", ["table.csv", "plain.txt", "zoom.vtt"])
def test_an_assumed_encoding_is_named(name, capsys):
    assert turns(name, FILES[name].encode("utf-16")) == TURNS
    assert capsys.readouterr().err == ""
    assert turns(name, FILES[name].encode("cp1252")) == TURNS
    assert capsys.readouterr().err.count(f"{name} is not all UTF-8, so the encoding Windows-1252") == 1


def test_options_describe_one_debate_and_never_run_several_together(capsys):
    (sitting,) = read_own("a.docx", FILES["new-teams.docx"], title="Parking", date="2024-04-01")
    assert (sitting.date, sitting.debates[0].title) == (datetime.date(2024, 4, 1), "Parking")
    (sitting,) = read_own("a.csv", "debate,speaker,text\nX,Ann,Yes.\nY,Bo,No.", title="Parking")
    assert [debate.title for debate in sitting.debates] == ["X", "Y"]
    assert "--title was not used" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "", "it is empty"),
        ("a.txt", "Just some prose.", "no speaker was found"),
        ("a.vtt", "Ann: Yes.", "not WebVTT"),
        ("a.vtt", f"WEBVTT\n\n{TIMING}\nYes.", "no cue names its speaker"),
        ("a.docx", FILES["typed.docx"][:-30], "is damaged"),
        ("a.docx", FILES["table.xlsx"], "not a Word document"),
        ("a.xlsx", FILES["typed.docx"], "not an Excel workbook"),
        ("a.xlsx", workbook(A=[["x", "y"]]), "columns were not found"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_what_cannot_be_read_is_refused(name, content, cause):
    with pytest.raises(DgeError, match=f"^{name}: .*{cause}"):
        read_own(name, content)


@pytest.mark.parametrize("name", ["typed.docx", "table.xlsx"])
def test_a_zip_bomb_is_refused(name):
    file = io.BytesIO(FILES[name])
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("filler.xml", bytes(51_000_000))
    with pytest.raises(DgeError, match="unpacks to more than the limit of 50 MB"):
        read_own(name, file.getvalue())


@pytest.mark.parametrize(
    ("body", "stems"),
    [
        ("fenby", ["Fenby", "fenby-2024-03", "fenby2024", "20240314_fenby", "Fenby 14th March 2024", "fenby 14.03.24"]),
        ("fenby", ["fenby_14-03-2024", "fenby-mar", "Fenby-20240314_100000", "fenby Q1 2024", "fenby-14032024"]),
        ("ward-5", ["ward-5", "Ward 5 2024-03-14"]),
        ("marsh-mayor", ["Marsh mayor"]),
        ("own", ["2024-03-14", "march", "commons", "House of Commons 2024", "!"]),
    ],
)
def test_the_default_body_is_the_files_name_without_dates(body, stems):
    assert {stem: default_body(stem) for stem in stems} == dict.fromkeys(stems, body)
