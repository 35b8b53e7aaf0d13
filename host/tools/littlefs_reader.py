"""Opens a Pico's littlefs with littlefs's own code, for the tests and the emulator."""

from littlefs import LittleFS, UserContext
from littlefs.lfs import LFSConfig

from zinger_host.device.flashing.littlefs_image import BLOCK


class _Flash(UserContext):
    def read(self, cfg: LFSConfig, block: int, off: int, size: int) -> bytearray:
        """The library's own method spends most of its time on a line for its log."""
        return self.buffer[block * BLOCK + off : block * BLOCK + off + size]


def mount(image: bytes, cache_size: int = 1024, read_size: int = 32) -> LittleFS:
    """A copy of the image. The default sizes, and all else, are MicroPython's own parameters."""
    volume = LittleFS(
        _Flash(buffer=bytearray(image)),
        mount=False,
        block_size=BLOCK,
        block_count=len(image) // BLOCK,
        read_size=read_size,
        prog_size=256,
        cache_size=cache_size,
        lookahead_size=32,
        disk_version=0x00020001,
    )
    volume.mount()
    return volume


def read_files(image: bytes) -> dict[str, bytes]:
    """The files in an image, by path."""
    volume = mount(image, cache_size=BLOCK, read_size=BLOCK)  # the same bytes, in far fewer reads
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files
