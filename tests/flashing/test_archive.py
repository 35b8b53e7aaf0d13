"""The archive as the firmware sees it, on the Unix port's littlefs."""

import random
import zlib
from pathlib import Path

import pytest
import serial

from tools.make_art import listed
from zinger import __version__
from zinger.ui.art import PATH as ART
from zinger.ui.art import Art
from zinger_host.device.flashing import bundle
from zinger_host.device.flashing.repl import Repl, StatementFailed

pytestmark = pytest.mark.micropython

WORDS = b"first\nsecond\n" + random.Random(1).randbytes(9000) + b"no line feed"
PATH = "/zinger/deep/er/words.bin"


@pytest.fixture
def files(package, tmp_path):
    (source := tmp_path / "scene.py").write_text("PATH = __file__.rpartition('/')[0] + '/words.bin'")
    (long := tmp_path / "long.py").write_text(f"TEXT = {'again and ' * 900!r}\ndef fail():\n    1 / 0")
    return package | {
        "zinger/deep/er/scene.mpy": bundle.compile_module(source, "zinger/deep/er/scene.py"),
        "zinger/deep/long.mpy": bundle.compile_module(long, "zinger/deep/long.py"),
        "zinger/deep/er/words.bin": WORDS,
        "zinger/deep/empty.bin": b"",
        "zinger/deep/é é.json": b"[1, 2]",
    }


@pytest.fixture
def repl(make_pico, files):
    """As under mpremote, where `main.py` has not run."""
    pico = make_pico({"zinger.mpy": bundle.device_files(files)["zinger.mpy"]}).plug_in()
    with serial.Serial(str(pico.port)) as port:
        repl = Repl(port, patience=20)
        repl.run("import gc, json, os, sys, zinger")
        yield repl


def test_importing_the_package_is_all_that_it_takes(repl):
    assert repl.value("(zinger.__name__, zinger.__version__, zinger.__file__)") == (
        *("zinger", __version__, "/zinger/__init__.mpy"),
    )
    repl.run("from zinger.core.deck import built_in\nbuilt_in()")
    with pytest.raises(StatementFailed, match="ImportError"):
        repl.run("import zinger.deep.absent")


def test_every_file_is_listed_with_its_size(repl, files):
    repl.run("""
def walk(folder):
    for name, kind, _, size in os.ilistdir(folder):
        yield from walk(folder + "/" + name) if kind == 0x4000 else [(folder[1:] + "/" + name, size)]
""")
    assert repl.value("dict(walk('/zinger'))") == {path: len(data) for path, data in files.items()}


def test_every_file_reads_back_whole(repl, files):
    repl.run("from binascii import crc32")
    for path, data in files.items():
        assert repl.value(f"crc32(open({'/' + path!r}, 'rb').read())") == zlib.crc32(data), path


def test_a_deflated_module_runs_and_keeps_its_line_numbers(repl, files):
    assert files["zinger/deep/long.mpy"] not in bundle.device_files(files)["zinger.mpy"]
    repl.run("from zinger.deep import long")
    assert repl.value("long.TEXT") == "again and " * 900
    printed = repl.run("try:\n    long.fail()\nexcept Exception as error:\n    sys.print_exception(error)")
    assert b'"zinger/deep/long.py", line 3' in printed


def test_micropython_unpacks_every_sprite_as_cpython_does(repl):
    checksums = "[crc32(art.sprite(s, n)) for s, n in names]"
    art = Art()
    for sheet, sprites in listed(Path(ART).read_bytes()).items():
        names = [(sheet, name) for name in sprites]
        repl.run(f"from binascii import crc32\nfrom zinger.ui.art import Art\nart, names = Art(), {names!r}")
        assert repl.value(checksums) == eval(checksums, {"crc32": zlib.crc32, "art": art, "names": names})
    art.close()


def test_modules_can_be_dropped_and_imported_again_without_a_leak(repl):
    repl.run("""
def again(times):
    for _ in range(times):
        __import__("zinger.deep.er.scene")
        __import__("zinger.deep.long")
        for name in ("zinger.deep.er.scene", "zinger.deep.long", "zinger.deep.er", "zinger.deep"):
            del sys.modules[name]
    gc.collect()
    return gc.mem_alloc()
""")
    assert repl.value("-again(3) + again(300)") < 3000
    repl.run("from zinger.deep.er import scene")
    assert repl.value("scene.PATH") == PATH
    repl.run("del sys.modules['zinger']\nimport zinger.core.rng")


def test_a_data_file_reads_as_a_file_of_its_own_does(repl, tmp_path):
    steps = [
        *("readline()", "tell()", "read(3)", "read(0)", "seek(5000)", "read(4)", "seek(-2, 1)", "read(300)"),
        *("seek(-5, 2)", "readline()", "readline()", "read(1)", "seek(-30, 2)", "readinto(into)", "read(99)"),
        *("seek(-3, 2)", "readinto(into)", "seek(9, 2)", "read()", "readinto(into)", "seek(8500)", "read()"),
    ]
    (tmp_path / "words").write_bytes(WORDS)
    repl.run(f"file, other, into = open({PATH!r}, 'rb'), open({PATH!r}, 'rb'), bytearray(8)")
    with (tmp_path / "words").open("rb") as file:
        names = {"file": file, "into": bytearray(8)}
        for step in steps:
            assert repl.value(f"[file.{step}, bytes(into)]") == eval(f"[file.{step}, bytes(into)]", names), (
                step
            )
            repl.run("other.read(7)")
    repl.run("with open('/zinger/deep/é é.json', 'rb') as file:\n    found = json.load(file)")
    assert repl.value("[found, open('/zinger/deep/empty.bin', 'rb').read()]") == [[1, 2], b""]


def test_seeking_and_reading_into_a_buffer_allocate_nothing(repl):
    repl.run(f"""
import micropython
def locked(file, into):
    micropython.heap_lock()
    file.seek(6)
    file.readinto(into)
    micropython.heap_unlock()
    return bytes(into)
file = open({PATH!r}, 'rb')
""")
    assert repl.value("locked(file, bytearray(6))") == b"second"


@pytest.mark.parametrize(
    ("path", "mode", "error"),
    [
        (PATH[:-1], "rb", "ENOENT"),
        (PATH, "wb", "EINVAL"),
        (PATH, "r", "EINVAL"),
        ("/zinger/deep", "rb", "EINVAL"),
    ],
)
def test_what_cannot_be_opened_is_an_oserror(repl, path, mode, error):
    with pytest.raises(StatementFailed, match=f"OSError.*{error}"):
        repl.run(f"open({path!r}, {mode!r})")
