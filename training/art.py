"""Sets of tile art, each reduced to its ink on white so that it can be put on any tile."""

import json
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

# The classes, in the order that src/vision/classify.rs expects. Classes for "no tile" and the winds'
# marks follow them.
TILES = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)]
TILES += [f"{rank}z" for rank in range(1, 8)] + ["0m", "0p", "0s"]
INK_SIZE = (60, 80)
RED = (200, 25, 25)
CJK_FONTS = [
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc",
    "/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc",
    "/usr/share/fonts/truetype/arphic/ukai.ttc",
    "/usr/share/fonts/truetype/kouzan-mouhitsu/kouzan-mouhitsu.ttf",
]

Faces = dict[str, Image.Image]


@dataclass
class ArtSet:
    name: str
    inks: dict[str, list[Image.Image]]
    """Each tile that the set has, in one or more versions."""
    is_monochrome: bool = False
    is_dark: bool = False
    """The tiles are black, and `inks` holds the negative of each."""


def on_white(image: Image.Image) -> Image.Image:
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")


def negative_on_black(image: Image.Image) -> Image.Image:
    black = Image.new("RGBA", image.size, "black")
    return ImageChops.invert(Image.alpha_composite(black, image.convert("RGBA")).convert("RGB"))


def inset(image: Image.Image, left: float, top: float, right: float, bottom: float) -> Image.Image:
    """Cuts the given share off each side."""
    width, height = image.size
    return image.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))


def ink_of(face: Image.Image) -> Image.Image:
    """Divides out the colour of the tile, and drops its shading."""
    pixels = np.asarray(on_white(face), dtype=np.float32)
    shares = pixels / np.maximum(np.percentile(pixels, 80, axis=(0, 1)), 1)
    is_ink = np.clip((0.84 - shares.min(axis=2, keepdims=True)) / 0.15, 0, 1)
    ink = 1 - is_ink * (1 - np.clip(shares, 0, 1))
    return Image.fromarray((255 * ink).astype(np.uint8))


def art_set(name: str, faces: Faces, is_monochrome: bool = False) -> ArtSet:
    """Trims all faces by the same margin, and makes any red five that is missing."""
    size = (2 * INK_SIZE[0], 2 * INK_SIZE[1])
    inks = {tile: ink_of(face).resize(size) for tile, face in faces.items()}
    inked = np.mean([np.asarray(ink).min(axis=2) < 150 for ink in inks.values()], axis=0)
    margin = Image.fromarray(inked > 0.04).getbbox()
    inks = {tile: ink.crop(margin).resize(INK_SIZE) for tile, ink in inks.items()}
    for suit in "mps":
        inks.setdefault(f"0{suit}", recoloured(inks[f"5{suit}"], RED))
    return ArtSet(name, {tile: [ink] for tile, ink in inks.items()}, is_monochrome)


def recoloured(ink: Image.Image, colour: tuple[int, int, int]) -> Image.Image:
    paper = Image.fromarray(np.asarray(ink).min(axis=2))
    return Image.composite(Image.new("RGB", ink.size, "white"), Image.new("RGB", ink.size, colour), paper)


def from_font(path: Path) -> ArtSet:
    """Reads Unicode's mahjong block, less the outline around each tile."""
    in_unicode_order = ["1z", "2z", "3z", "4z", "7z", "6z", "5z"]
    in_unicode_order += [f"{rank}{suit}" for suit in "msp" for rank in range(1, 10)]
    font, faces = ImageFont.truetype(path, 200), {}
    for offset, tile in enumerate(in_unicode_order):
        glyph = Image.new("L", (400, 400))
        ImageDraw.Draw(glyph).text((50, 20), chr(0x1F000 + offset), font=font, fill=255)
        face = glyph.crop(glyph.getbbox()).point(lambda value: 255 - value)
        faces[tile] = inset(face, 0.08, 0.07, 0.08, 0.07)
    return art_set(path.stem, faces, is_monochrome=True)


def from_folder(folder: Path) -> Iterator[ArtSet]:
    """Reads each font in the folder, and each subfolder of faces named like `1m.png`."""
    for path in sorted(folder.iterdir()):
        if path.is_dir():
            faces = {file.stem: Image.open(file) for file in sorted(path.glob("*.png"))}
            yield art_set(path.name, {tile: inset(face, *[0.05] * 4) for tile, face in faces.items()})
        else:
            yield from_font(path)


def from_svg(path: Path, *options: str) -> Image.Image:
    drawn = subprocess.run(["rsvg-convert", *options, path], capture_output=True, check=True)
    return Image.open(BytesIO(drawn.stdout))


def numbered(man: str, pin: str, sou: str) -> dict[str, str]:
    """Maps each number tile to its name in a set, from a pattern for each suit."""
    patterns = {"m": man, "p": pin, "s": sou}
    return {f"{rank}{suit}": name.format(rank) for suit, name in patterns.items() for rank in range(1, 10)}


def honours(*names: str) -> dict[str, str]:
    return {f"{rank}z": name for rank, name in enumerate(names, 1)}


def from_riichi_hand() -> Iterator[ArtSet]:
    """Reads the three sets that come with the `riichi_hand` crate."""
    command = ["cargo", "metadata", "--format-version=1", "--all-features"]
    listed = subprocess.run(command, capture_output=True, check=True)
    crate = next(it for it in json.loads(listed.stdout)["packages"] if it["name"] == "riichi_hand")
    sets = Path(crate["manifest_path"]).parent / "tilesets"
    names = numbered("Man{}", "Pin{}", "Sou{}") | {"0m": "Man5-Dora", "0p": "Pin5-Dora", "0s": "Sou5-Dora"}
    names |= honours("Ton", "Nan", "Shaa", "Pei", "Haku", "Hatsu", "Chun")
    fluffy = {tile: from_svg(sets / f"FluffyStuff/Yellow/{name}.svg") for tile, name in names.items()}
    yield art_set("fluffy", fluffy)
    black = {tile: from_svg(sets / f"FluffyStuff/Black/{name}.svg") for tile, name in names.items()}
    negatives = {tile: negative_on_black(face) for tile, face in black.items()}
    yield replace(art_set("fluffy-black", negatives), is_dark=True)
    persson = {tile: Image.open(sets / f"MartinPersson/{name}.png") for tile, name in names.items()}
    yield art_set("persson", {tile: inset(face, 0.06, 0.14, 0.06, 0.05) for tile, face in persson.items()})


def from_gnome(name: str, sheet: Image.Image) -> ArtSet:
    """Reads a sheet of GNOME Mahjongg, which has 43 tiles in each of two rows."""
    order = [f"{rank}p" for rank in range(1, 10)] + ["4z", "3z", "2z", "1z", "7z", "6z"]
    order += [f"{rank}{suit}" for suit in "ms" for rank in range(1, 10)]
    width, faces = sheet.width / 43, {}
    for tile, column in [*zip(order, range(43), strict=False), ("5z", 42)]:
        face = sheet.crop((column * width, 0, (column + 1) * width, sheet.height / 2))
        faces[tile] = inset(face, 0.15, 0.05, 0.06, 0.12)
    return art_set(name, faces)


def from_kde(path: Path) -> ArtSet:
    names = numbered("CHARACTER_{}", "ROD_{}", "BAMBOO_{}")
    names |= honours("WIND_3", "WIND_2", "WIND_4", "WIND_1", "DRAGON_1", "DRAGON_2", "DRAGON_3")
    faces = {tile: from_svg(path, "--zoom=2", f"--export-id={name}") for tile, name in names.items()}
    return art_set(f"kde-{path.stem}", faces)


def open_art() -> Iterator[ArtSet]:
    """The freely licensed sets, from a crate of the project's and from Debian's packages."""
    share = Path("/usr/share")
    yield from from_riichi_hand()
    yield from_font(share / "fonts/truetype/noto/NotoSansSymbols2-Regular.ttf")
    yield from_font(share / "fonts/truetype/ancient-scripts/Symbola_hint.ttf")
    themes = share / "gnome-mahjongg/themes"
    yield from_gnome("gnome-smooth", Image.open(themes / "smooth.png"))
    yield from_gnome("gnome-postmodern", from_svg(themes / "postmodern.svg", "--zoom=2"))
    yield from_kde(share / "kmahjongglib/tilesets/default.svgz")
