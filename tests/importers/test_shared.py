"""What every importer stands on: the writer, words, the report, and the limits on files."""

import io
import random
import zipfile

import pytest

from movekeeper.engine.refusals import Refusal
from movekeeper.importers import archives, sources
from movekeeper.importers.importer import Draft, Importer
from movekeeper.importers.report import Report
from movekeeper.importers.sources import Allowance, Source
from movekeeper.importers.words import Names, told
from movekeeper.importers.writer import game_file
from movekeeper.language.file.reading import plain_data
from movekeeper.runtime.importing import imported
from tests.language.given import table_of

PIECES = [
    *"ab :#-?,[]{}&*!|>'\"%@`~\\\n\t\u00a0\u2003\u2028\x85\ufeff\x7fé🎲",
    *("null", "---", "...", ": ", " #", "\n\n", "```", "- ", "? "),
]


def test_the_reader_reads_back_whatever_the_writer_writes():
    dice = random.Random(1)

    def words():
        return "".join(dice.choices(PIECES, k=dice.randrange(6)))

    def value(depth):
        kind, size = dice.randrange(5 if depth else 3), dice.randrange(4)
        if kind < 3:
            return words() if dice.randrange(9) else None
        if kind == 3:
            return [value(depth - 1) for _ in range(size)]
        return {words(): value(depth - 1) for _ in range(size)}

    for _ in range(500):
        data = {"format": "1", words(): value(3), "long " * 300: value(1)}
        assert plain_data(game_file(data, words())) == data


@pytest.mark.parametrize(
    "text", ["{roller} and {HP} and {nobody knows} {{x}}", "Hold 2", "Choose: a way out", '{"{"}']
)
def test_words_are_said_as_they_were_written(text):
    scene, ann, _ = table_of(game_file({"moves": {"Talk": {"trigger": "x", "steps": told(text)}}}))
    assert scene.play(ann, "talk").summary.endswith(f" {text}")


def test_a_long_text_is_told_whole_in_several_sentences():
    text = "One {more} thing. " * 400
    scene, ann, _ = table_of(game_file({"moves": {"Talk": {"trigger": "x", "steps": told(text)}}}))
    assert scene.play(ann, "talk").summary.endswith(f" {text.strip()}")


def test_names_that_the_language_would_confuse_are_told_apart():
    names = Names(["any"])
    wanted = [("Hold on",), ("hold-on", "Scout"), ("Hold on!", "Scout"), ("Any",), (" ",)]
    given = [names.new(*each) for each in wanted]
    assert given == ["Hold on", "hold-on (Scout)", "Hold on! (2)", "Any (2)", "Unnamed"]
    assert [len(names.new("x" * 300)) for _ in range(2)] == [200, 200]


def importer_of(game):
    report = Report()
    report.credit("Tides", ("Ann",), "https://creativecommons.org/licenses/by-nc-sa/4.0")
    return Importer("test", "", lambda order: Draft({"format": 1, "game": game}, report))


def test_the_credit_goes_into_the_file_and_names_non_commercial_work():
    game = {"name": "Tides", "dice": "2d6", "bands": {"Hit": "7+", "Miss": "6-"}}
    result = imported(importer_of(game), [Source("a.json", b"{}")])
    assert result.report.credits[0].non_commercial
    assert "Tides, by Ann" in plain_data(result.file)["game"]["credit"]
    assert "NON-COMMERCIAL" in result.file


def test_a_result_that_does_not_compile_is_never_given_out():
    with pytest.raises(Refusal, match="cannot be played"):
        imported(importer_of({"name": "Tides", "dice": "two"}), [Source("a.json", b"{}")])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"a": [1', "cut off"),
        (b"a: 1", "not valid JSON"),
        (b" ", "empty"),
        (b"\x89PNG", "not text"),
        (b"[" * 100_000, "not valid JSON"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_refused_by_name(data, cause):
    with pytest.raises(Refusal, match=f"“a.json” is {cause}"):
        Source("a.json", data).json()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def unzipped(data):
    return archives.opened(Source("a.zip", data), lambda name: name.endswith("json"), Allowance())


def test_only_the_wanted_files_of_a_zip_are_unpacked():
    files = {"m/a.json": "1", "m/a.png": "2", "__MACOSX/m/._a.json": "3"}
    assert unzipped(zipped(files)) == [Source("m/a.json", b"1")]


@pytest.mark.parametrize("name", ["../a.png", "/a.json", "m/../../a.json", "..\\a", "C:/a"])
def test_a_zip_that_would_unpack_outside_its_folder_is_refused(name):
    with pytest.raises(Refusal, match="outside its folder"):
        unzipped(zipped({name: "1"}))


def test_a_zip_that_is_cut_off_or_would_unpack_to_too_much_is_refused():
    data = zipped({"a.json": "1"})
    with pytest.raises(Refusal, match="cut off"):
        unzipped(data[:-30])
    size = data.index(b"PK\x01\x02") + 24
    for claimed, cause in ((2**31, "more than 1 GiB"), (sources.FILE_BYTES + 1, "larger than 16")):
        with pytest.raises(Refusal, match=cause):
            unzipped(data[:size] + claimed.to_bytes(4, "little") + data[size + 4 :])
