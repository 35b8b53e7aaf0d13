"""Class lists as teachers type them and school systems export them."""

import csv
import io
import random

import openpyxl
import pytest

from zinger_host import spreadsheets
from zinger_host.errors import ZingerError
from zinger_host.records import class_list
from zinger_host.records.class_list.reading import Answers


def workbook(rows, **other_sheets):
    book = openpyxl.Workbook()
    for sheet, table in [(book.active, rows), *((book.create_sheet(n), t) for n, t in other_sheets.items())]:
        for row in table:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def children(source, **answers):
    reading = class_list.read(source, Answers(**answers))
    assert not reading.questions
    return ", ".join(child.name + (f"/{child.group}" if child.group else "") for child in reading.children)


SURE = {
    # School systems
    "sourcedId,status,role,username,givenName,familyName,preferredGivenName,grades\n"
    "1,active,student,a,Adaeze,Li,Ada,01\n2,active,teacher,b,Gil,Marsh,,\n3,active,guardian,c,Hester,Li,,\n"
    "4,tobedeleted,student,d,Cy,Oz,,01\n5,,student,e,Milo,Oz,,01": "Ada, Milo",
    "Last Name,First Name,Email Address,Sums\nDate,,,1 Sep\nPoints,,,10\n"
    "Li,Ada,a@x.test,9\nOz,Milo,m@x.test,": "Ada, Milo",
    "First Name [Required],Last Name [Required],Org Unit Path\nAda,Li,/1A\nMilo,Oz,/1A": "Ada, Milo",
    "SIS ID,School SIS ID,First Name,Last Name,Username,Middle Name,Grade,Status\n"
    "1,9,Ada,Li,al,Rose,1,Active\n2,9,Milo,Oz,mo,,1,Active": "Ada, Milo",
    "username,firstname,lastname,course1,group1,role1\na,Ada,Li,sums,Red,student\n"
    "g,Gil,Marsh,sums,,editingteacher\nm,Milo,Oz,sums,Blue,student": "Ada/Red, Milo/Blue",
    'Student,ID,SIS User ID,Section,Quiz (12)\n    Points Possible,,,,10\n"Li, Ada",1,a,1A,9\n'
    '"Oz, Milo",2,m,1A,\n"Student, Test",3,,1A,': "Ada, Milo",
    "Nutzer (USERNAME),Ganzer Name (FULL_NAME),Art (USER_TYPE),Kurse (ENROLLED_IN)\n"
    "a,Ada Li,LEARNER,1A\ng,Gil Marsh,FACILITY_COACH,\nm,Milo Oz,LEARNER,1A": "Ada, Milo",
    # Ordinary headings
    "First name,Last name,Preferred name\nAda,Li,\nEmilio,Oz,Milo\nZoë,Ray,N/A": "Ada, Milo, Zoë",
    "Student's Legal First Name,Student Last Name,Parent First Name\nAda,Li,Hester": "Ada",
    "Name,Vorname,Klasse\nLi,Ada,1a\nOz,Milo,1b": "Ada/1a, Milo/1b",
    "Nom de l'élève,Prénom de l'élève,Groupe\nLI,Ada,A\nOZ,Milo,B": "Ada/A, Milo/B",
    "Nom Prénom\nDE LA TOUR Léa\nOZ Jean-Luc": "Léa, Jean-Luc",
    "Primer apellido,Segundo apellido,Nombre\nMesa,Gil,Ana María\nOz,Paz,Milo": "Ana María, Milo",
    'Alumno/a,Edad\n"Mesa Gil, Ana",5\n"Oz Paz, Milo",5': "Ana, Milo",
    "Schüler/in,Tisch\nAda Li,1\nMilo Oz,2": "Ada/1, Milo/2",
    "Name (Last First)\nLi Ada\nOz Milo": "Ada, Milo",
    "Student,Name\n101,Ada\n102,Milo": "Ada, Milo",
    "Name,Role\nAda,student\nMilo,student\nGil,teacher": "Ada, Milo",
    "Name,Position,Group\nAda,Pupil,Red\nGil,Teacher,\nMilo,Pupil,-": "Ada/Red, Milo",
    # Titles, footers and adults
    "Students\n\nLast name,First name\nLi,Ada\nOz,Milo": "Ada, Milo",
    "Oak Primary\nClass,1B\nTeacher,Mrs Ray\nNo,Name\n1,Ada\n2,Milo\n3,\nPrinted 4 May 2026": "Ada, Milo",
    "Name\nAda\nPage 1 of 2\nName\nMilo\n\nPage 2 of 2\n2 pupils": "Ada, Milo",
    "Ada\nMilo\nMrs Okafor\nGil (teacher)\nTotal: 2": "Ada, Milo",
    "First name,Last name\nAda,Page\nKen,Date\nMinh,Ta": "Ada, Ken, Minh",
    # Typed lists
    "Ana Mesa\nMilo Oz": "Ana, Milo",
    "Ada\nMary Jane\nMilo": "Ada, Mary Jane, Milo",
    "Ada K.\nAda L\nMilo": "Ada K., Ada L, Milo",
    "Red table,Blue table\nAda,Milo\nZoë,": "Ada/Red table, Zoë/Red table, Milo/Blue table",
    "Ada,Foxes\nZoë,Foxes\nMilo,Owls\nBo,Owls": "Ada/Foxes, Zoë/Foxes, Milo/Owls, Bo/Owls",
    # Names that are made to fit
    "Name\nAda Farrow\nAda Fisk\nAda Keel\nMilo Oz Jr.": "Ada Fa, Ada Fi, Ada K, Milo",
    "First,Last\nAda,Li\nAda,Lim\nAda,": "Ada Li, Ada Lim, Ada",
    "First,Last\nChristopher,Li\nChristopher,Oz": "Christophe L, Christophe O",
    "Maximiliane-Sophie\nMaximiliane-Anna\nOluwadamilolami": "Maximilian S, Maximilian A, Oluwadamilol",
    "Name,Group\nAda,Reading group 1\nMilo,Reading group 2\nBo,Hummingbirds of May": "Ada/Reading g 1, "
    "Milo/Reading g 2, Bo/Hummingbirds",
}


@pytest.mark.parametrize("text", SURE, ids=lambda text: text[:30])
def test_a_list_reads_the_same_however_it_is_saved(text):
    rows = rows_of(text)
    width = max(map(len, rows))
    assert children(text) == children(workbook(rows)) == SURE[text]
    for separator, encoding in ((";", "cp1252"), ("\t", "utf-16"), (",", "utf-8-sig")):
        csv.writer(saved := io.StringIO(), delimiter=separator).writerows(
            r + [""] * (width - len(r)) for r in rows
        )
        assert children(saved.getvalue().encode(encoding)) == SURE[text]


UNSURE = [
    ("Otters,Herons\nAda,Milo\nZoë,", {"column_per_group": True}, "Ada/Otters, Zoë/Otters, Milo/Herons"),
    ("No,Name,No,Name\n1,Ada,3,Zoë\n2,Milo,4,", {"as_shown": True}, "Ada, Milo, Zoë"),
    ("Name,Group,Name,Group\nAda,A,Zoë,B", {"as_shown": True}, "Ada/A, Zoë/B"),
    ("Ada,Li\nBo,Li\nMilo,Oz\nZoë,Ray", {"columns": {"B": "surname"}}, "Ada, Bo, Milo, Zoë"),
    ("Li,Ada\nOz,Milo", {"columns": {"2": "name"}}, "Ada, Milo"),
    ("Name\nLi, Ada\nOz, Milo", {"columns": {"B": "name"}}, "Ada, Milo"),
    ("Imię,Stół\nAda,A\nMilo,B", {"columns": {"imię": "name", "Stół": "group"}}, "Ada/A, Milo/B"),
    ("Imię,Stół\nAda,A\nBo,A\nCy,A", {"rows": {1: False}}, "Ada/A, Bo/A, Cy/A"),
    ("SIS ID,Username\n1,Ada\n2,Milo", {"columns": {"Username": "name"}}, "Ada, Milo"),
    ("Name,Child\nHester,Ada", {"columns": {"Child": "name"}}, "Ada"),
    ("Name,Maths group,Reading group\nAda,A,B", {"columns": {"C": "group"}}, "Ada/B"),
    ("Ada, Milo, Zoë", {"as_shown": True}, "Ada, Milo, Zoë"),
    ("Lê Thị Lan\nLê Văn Minh\nLê An\nLê Vy", {"columns": {"A": "surname_first"}}, "Lan, Minh, An, Vy"),
    ("First name,Last name\nAda,Li\n,Sukarti", {"rows": {3: True}}, "Ada, Sukarti"),
    ("Name,Role\nAda,pupil\nGil,volunteer", {"rows": {3: False}}, "Ada"),
    ("Name,Group\nAda,A\n,B", {"as_shown": True}, "Ada/A"),
    ("Ada\nMilo\n\nBring pencils", {"rows": {4: False}}, "Ada, Milo"),
    ("Name,ID,Age\nOtters,,\nAda,1,5\nMilo,2,5", {"rows": {2: False}}, "Ada, Milo"),
    ("Name\nAda Li\nMilo Oz\n\nConfidential", {"rows": {5: False}}, "Ada, Milo"),
    ("Sunflowers\n\nAda\nMilo", {"rows": {1: False}}, "Ada, Milo"),
    ("Ada\nMilo\nMade by SchoolSoft", {"as_shown": True}, "Ada, Milo"),
    ("Pupils\nAda\nStaff:\nGil\nHester", {"as_shown": True}, "Ada"),
    ("Ada,F\nBo,M\nMilo,M\nZoë,F", {"columns": {"B": "nothing"}}, "Ada, Bo, Milo, Zoë"),
    ("Ada,5\nBo,5\nMilo,6", {"as_shown": True}, "Ada, Bo, Milo"),
    ("Ada\nBo\nada", {"as_shown": True}, "Ada, Bo, ada 2"),
    ("Ada\nBo\nKid\nMilo", {"rows": {3: True}}, "Ada, Bo, Kid, Milo"),
    ("sourcedId,givenName\n1,Ada\n2,Gil", {"rows": {3: False}, "as_shown": True}, "Ada"),
    ("Otters\nAda\nBo\n\nHerons\nMilo\nZoë", {"rows": {1: False, 5: False}}, "Ada, Bo, Milo, Zoë"),
]


@pytest.mark.parametrize(("text", "answers", "expected"), UNSURE, ids=lambda each: str(each)[:20])
def test_where_it_is_not_sure_it_asks_and_takes_the_answer(text, answers, expected):
    assert class_list.read(text).questions
    assert children(text, **answers) == expected


@pytest.mark.parametrize(
    ("text", "answers"), [*((text, {}) for text in SURE), *(each[:2] for each in UNSURE)], ids=lambda each: ""
)
def test_every_row_and_filled_column_is_accounted_for(text, answers):
    reading, rows = class_list.read(text, Answers(**answers)), rows_of(text)
    assert {each.row for each in reading.children + reading.left_out} == {
        n for n, r in enumerate(rows, 1) if r
    }
    needed = {i for child in reading.children for i, cell in enumerate(rows[child.row - 1]) if cell}
    assert {column.index for column in reading.columns} >= needed


def test_the_reading_says_why_and_what_was_shortened():
    reading = class_list.read("Class 1B\nName,Age\nAda Li,5\nMrs Ray,\nTotal,1")
    assert [(c.letter, c.heading, c.meaning) for c in reading.columns] == [
        ("A", "Name", "full_name"),
        ("B", "Age", "nothing"),
    ]
    assert [(c.name, c.surname, c.group) for c in reading.children] == [("Ada", "Li", None)]
    assert [each.reason for each in reading.left_out] == ["a title", "headings", "an adult", "a footer"]
    assert reading.notes == ["Shortened: Ada Li > Ada."]


def test_any_class_of_namesakes_fits_and_is_told_apart():
    chance = random.Random(1)
    firsts = ["Ada", "Ada L", "Christopher", "Christophe", "Maximiliane-Sophie", "Maximiliane Anna"]
    surnames = ["", "L", "Li", "Anderson", "Andersen", "van der Berg", "van der Burg", "Featherstonehaugh"]
    for _ in range(30):
        text = "First,Last\n" + "".join(
            f"{chance.choice(firsts)},{chance.choice(surnames)}\n" for _ in range(32)
        )
        names = children(text, as_shown=True).split(", ")
        assert len({name.casefold() for name in names}) == 32 and max(map(len, names)) <= 12


@pytest.mark.parametrize("heading", ["Class", "Homeroom", "Group", "Learner enrollment (ENROLLED_IN)"])
def test_a_whole_school_is_narrowed_to_one_class(heading):
    text = f"Name,{heading}\n" + "".join(f"Kid {n},{n % 100}B\n" for n in range(200)).replace("Kid ", "Al")
    text = text.translate(str.maketrans("0123456789", "abcdefghij"))
    (question,) = class_list.read(text, Answers(as_shown=True)).questions
    assert question.about == "only_class" and len(question.choices) == 100
    reading = class_list.read(text, Answers(only_class="bb"))
    assert [child.name for child in reading.children] == ["Alb", "Albab"]
    assert len(reading.left_out) == 199
    assert class_list.read(text, Answers(only_class="zz")).questions[0].about == "only_class"


def test_classes_one_under_another_are_narrowed_too():
    assert children("Class 1A\nAda\nBo\n\nClass 1B\nMilo", only_class="1b") == "Milo"


def test_a_workbook_of_several_lists_asks_which():
    data = workbook([["Name"], ["Ada"]], Owls=[["Name"], ["Milo"]])
    assert class_list.read(data).questions[0].choices == ["Sheet", "Owls"]
    assert children(data, sheet="owls") == "Milo"


def test_a_second_table_with_other_headings_is_not_read_by_the_first_ones():
    text = "First name,Last name\nAda,Li\nLast name,First name\nOz,Milo"
    (question,) = class_list.read(text, Answers(as_shown=True)).questions
    assert "Row 3 starts a table with other headings" in question.text


def test_an_answer_about_a_column_that_is_not_there_is_refused():
    with pytest.raises(ZingerError, match=r'no column "Table".* A to B'):
        class_list.read("Name,Age\nAda,5", Answers({"Table": "group"}))


def test_a_name_far_down_a_workbook_is_read():
    assert children(workbook([["Name"], ["Ada"], *[[]] * 6000, ["Milo"]])) == "Ada, Milo"


@pytest.mark.parametrize("rows", [[["Ada"]] * 21, [["Ada", *[""] * 249, "x"]]])
def test_the_limits_are_the_same_for_csv_and_workbooks(rows, monkeypatch):
    monkeypatch.setattr(spreadsheets, "MAX_ROWS", 20)
    for source in ("\n".join(map(",".join, rows)), workbook(rows)):
        with pytest.raises(ZingerError, match="the limit is 20 rows of 200 columns"):
            class_list.read(source)


def test_a_quotation_mark_that_swallows_rows_is_named():
    with pytest.raises(ZingerError, match="row 2: a quotation mark"):
        class_list.read('Ada\n"Bo\nMilo\n')


@pytest.mark.parametrize(
    ("name", "encoding", "said"),
    [("Michał", "cp1250", True), ("Michał", "utf-8", False), ("Ada", "cp1250", False)],
)
def test_an_assumed_encoding_is_named(name, encoding, said):
    notes = class_list.read(f"Name\r\n{name}\r\n".encode(encoding)).notes
    assert any("Windows-1252" in note and "UTF-8" in note for note in notes) == said
