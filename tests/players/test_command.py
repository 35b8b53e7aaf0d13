import errno
import json

import openpyxl
import pytest
from click.testing import CliRunner

from zinger.store import schema
from zinger.store.files import Files
from zinger.table import CHILDREN
from zinger_host.cli.main import zinger
from zinger_host.device.link.find import connect


def run(*arguments, fails=False):
    done = CliRunner().invoke(zinger, [*map(str, arguments), "--port", "virtual"], catch_exceptions=False)
    assert bool(done.exit_code) == fails, done.output
    return done.output


def children(*keys):
    listed = json.loads(run("players", "--json"))["children"]
    return [tuple(child[key] for key in keys) for child in listed]


def settings():
    with connect("virtual") as device:
        return device.settings()


def test_adding_renaming_and_removing():
    run("config", "player1.name=Ann", "player1.easy=on", "player2.wins=4")
    run("players", "add", "Ada", "Milo", "--group", "Foxes")
    run("players", "rename", "ann", "Annie")
    run("players", "rename", "dog", "Gran")
    assert children("name", "picture", "group", "easy", "wins") == [
        ("Annie", "cat", "", True, 0),
        ("Gran", "dog", "", False, 4),
        ("Ada", "rabbit", "Foxes", False, 0),
        ("Milo", "bear", "Foxes", False, 0),
    ]
    ids = children("id")
    run("players", "remove", "Annie")
    run("players", "add", "Bo")
    assert children("name", "picture", "easy")[0] == ("Bo", "cat", False)
    assert len({*ids, *children("id")}) == 5 and min(ids)[0] >= schema.FIRST_ID


def test_another_picture_keeps_the_child():
    run("config", "player1.name=Ann", "player1.wins=3")
    child = settings()["player1.id"]
    run("players", "picture", "Ann", "Fox")
    assert children("name", "picture", "wins", "id") == [("Ann", "fox", 3, child)]
    assert settings()["player1.id"] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("add", "Bo", "ADA"), "called Ada already"),
        (("add", "Maximiliane-Sophie"), "18 characters"),
        (("add", " "), "empty"),
        (("add", "a\x1b[2J"), "control character"),
        (("add", "Bo", "--picture", "cat"), "Ada's picture"),
        (("add", *(f"Kid {n}" for n in range(CHILDREN))), "holds 32"),
        (("rename", "Zed", "Bo"), 'called "Zed"'),
        (("remove", "Ada", "Zed"), 'called "Zed"'),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(arguments, cause):
    run("players", "add", "Ada")
    before = settings()
    said = run("players", *arguments, fails=True)
    assert cause in said and "\x1b" not in said
    assert settings() == before


@pytest.mark.parametrize(
    "arguments",
    [
        ("add", "Bo", "--picture", "dog"),
        ("picture", "Ada", "dog"),
        ("add", *(f"Kid {n}" for n in range(CHILDREN - 1))),
    ],
)
def test_a_child_with_no_name_keeps_their_album_until_they_are_removed(arguments):
    run("config", "player1.name=Ada", "player2.friends=20", "player3.think_ms=900")
    before = settings()
    assert "Dog has played" in run("players", *arguments, fails=True)
    assert settings() == before
    run("players", "remove", "dog")
    run("players", *arguments)


def test_a_trial_game_does_not_keep_out_a_full_class():
    run("config", "player1.wins=1")
    run("players", "add", *(f"Kid {n}" for n in range(CHILDREN)))
    assert children("wins") == [(0,)] * CHILDREN


def test_a_full_disk_is_told_in_words_and_changes_nothing(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run("players", "add", "Ada")
    with monkeypatch.context() as patched:
        patched.setattr(Files, "write", full)
        said = run("players", "add", "Bo", fails=True)
    assert "may be full" in said and "None" not in said
    assert children("name") == [("Ada",)]


ALONE = [("Ada", ""), ("Zoë", ""), ("Milo", "")]
GROUPED = [("Ada", "Red"), ("Zoë", "Red"), ("Milo", "Blue")]


@pytest.mark.parametrize(
    ("text", "encoding", "expected"),
    [
        ("Ada\nZoë\nMilo", "utf-8", ALONE),
        ("Name\r\nAda \r\n\r\nZoë\r\nMilo\r\n", "cp1252", ALONE),
        ("1,Ada\n2,Zoe\u0308\n3,Milo\n", "utf-8-sig", ALONE),
        ("Ada,Red\nZoë,red\nMilo,Blue\n", "utf-8", GROUPED),
        (
            "Class 1B, autumn;;\n;;\nGroup;Surname;First name\nRed;Li;Ada\nRed;O;Zoë\nBlue;P;Milo",
            "cp1252",
            GROUPED,
        ),
        ("Name\tClass\tTable\nAda\t1B\tRed\nZoë\t1B\tRed\nMilo\t1B\tBlue\n", "utf-16", GROUPED),
        ("Ada,2\nZoë,\nMilo,2\n", "utf-8", [("Zoë", ""), ("Ada", "2"), ("Milo", "2")]),
        ("مهر\u200cبخش\nمریم\n", "utf-8", [("مهر\u200cبخش", ""), ("مریم", "")]),
        ("sep=;\nAda;Red\nZoë;Red\nMilo;Blue\nTotal;3\n", "utf-8", GROUPED),
        ("Class 1B\n1. Ada\n2. Zoë\n3. Milo\n", "utf-8", ALONE),
        ("Mrs Okafor in autumn\n\nAda\nZoë\nMilo\n", "utf-8", ALONE),
        ("Ada\n\nZoë\nMilo\n", "utf-8", ALONE),
        ("Name of child,Maths group\nAda,Red\nZoë,Red\nMilo,Blue\n", "utf-8", GROUPED),
        ("Team,Who\nRed,Ada\nRed,Zoë\nBlue,Milo\n", "utf-8", GROUPED),
        ("Group,Name\nRed,Ada\n,Zoë\nBlue,Milo\n,Bo\n", "utf-8", [*GROUPED, ("Bo", "Blue")]),
        ("Ada,2.0\nZoë,2\n", "utf-8", [("Ada", "2"), ("Zoë", "2")]),
        ("Ada,Red table\nZoë,Blue table\n", "utf-8", [("Ada", "Red table"), ("Zoë", "Blue table")]),
        ("Élèves\nAda\nZoë\nMilo\n", "cp1252", ALONE),
        ("Kinder\nAda\nZoë\nMilo\n", "utf-8", ALONE),
        ("Children's names\n• Ada\n• Zoë\n- Milo\n", "utf-8", ALONE),
        ("Red:\nAda\nZoë\n\nBlue:\nMilo\n", "utf-8", GROUPED),
        ("Name\nGroup 1\nAda\nBlue table\nZoë\n", "utf-8", [("Ada", "Group 1"), ("Zoë", "Blue table")]),
        ("李明\n王芳\n", "utf-8", [("李明", ""), ("王芳", "")]),
    ],
)
def test_a_class_list_reads_however_it_is_kept(tmp_path, text, encoding, expected):
    (tmp_path / "class.csv").write_bytes(text.encode(encoding))
    said = run("players", "import", tmp_path / "class.csv")
    assert children("name", "group") == expected
    assert all(name in said for name, _ in expected)


def test_a_workbook_reads_and_a_second_import_keeps_each_history(tmp_path):
    book = openpyxl.Workbook()
    for row in (("Pupil", "Group"), ("Milo", 1), ("Ada", 2.0)):
        book.active.append(row)
    book.create_sheet("Notes").append(("Bring pencils",))
    book.save(tmp_path / "class.xlsx")
    run("config", "player3.name=Ada", "player3.wins=2", "player4.name=Old")
    replace = "players", "import", tmp_path / "class.xlsx", "--replace", "--same", "Ada"
    assert "to be removed: Old" in run(*replace, "--dry-run")
    assert children("name") == [("Ada",), ("Old",)]
    run(*replace)
    assert children("name", "group", "wins") == [("Milo", "1", 0), ("Ada", "2", 2)]
    assert settings()["group"] == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name\nAda\nBo\nada\n", "Rows 2 and 4 are both ada"),
        ("".join(f"Kid {n}\n" for n in range(33)), "lists 33 children"),
        ("".join(f"Kid {n}\n" for n in range(32)), "--replace"),
        ("Li,Ada\nOz,Bo\nPam,Cy\nRay,Di\n", "--name-column"),
        ("Name,Group\nAda,A\n,B\n", "Is row 3 a child?"),
        ("Name,Group\n" + "".join(f"Kid {n},G{n}\n" for n in range(17)), "16 groups"),
        ("Name\n", "no names"),
        ("", "no names"),
    ],
)
def test_a_refused_list_changes_nothing(tmp_path, text, cause):
    run("players", "add", "Gran")
    before = settings()
    (tmp_path / "class.csv").write_text(text)
    assert cause in " ".join(run("players", "import", tmp_path / "class.csv", fails=True).split())
    assert settings() == before


@pytest.mark.parametrize(
    ("text", "answer", "expected"),
    [
        ("Imię,Stół\nAda,Red\nZoë,Red\nMilo,Blue", "--name-column Imię --group-column b", GROUPED),
        ("Otters,Owls\nAda,Milo", "--column-per-group", [("Ada", "Otters"), ("Milo", "Owls")]),
        ("Li,Ada\nOz,Zoë\nRay,Milo", "--column B=first-name --column A=surname", ALONE),
        ("Name,Role\nAda,\nZoë,\nMilo,monitor\nGil,cook", "--keep-row 4 --skip-row 5", ALONE),
        ("Name,Name\nAda,Milo\nZoë,", "--as-shown", ALONE),
        ("Name,Class\nAda,1A\nZoë,1A\nMilo,1A\n" + "Bo,1B\n" * 40, "--class 1a", ALONE),
    ],
)
def test_a_question_stores_nothing_and_names_the_option_that_answers_it(tmp_path, text, answer, expected):
    (tmp_path / "class.csv").write_text(text, "utf-8")
    said = run("players", "import", tmp_path / "class.csv", fails=True)
    assert answer.split()[0] in said and "Ada" in said and not children("name")
    run("players", "import", tmp_path / "class.csv", *answer.split())
    assert children("name", "group") == expected


def test_the_example_answer_names_a_row_that_is_in_doubt(tmp_path):
    (tmp_path / "class.csv").write_text("Name,Group\nAda,Red\n<b>Ben</b>,Red\nZoë,Blue\nMilo,Blue", "utf-8")
    assert "--keep-row 3 or --skip-row 3" in run("players", "import", tmp_path / "class.csv", fails=True)


def test_the_fullest_settings_go_out_and_come_back_whole():
    fullest = {}
    for key in schema.keys():  # noqa: SIM118
        allowed = schema.field(key)[1]
        fullest[key] = "\U0001f600" * schema.MAX_NAME if allowed is None else allowed[-1]
    fullest |= {f"player{number}.id": schema.LAST_ID - number for number in range(1, 33)}
    with connect("virtual") as device:
        device.set_settings(fullest)
    assert settings() == fullest
