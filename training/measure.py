"""Measures `machi read` on labelled pictures, and on hands composed from one set of art."""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image, ImageOps

from art import TILES, ArtSet, open_art
from clutter import cloth
from rows import WIDTH, Style
from scenes import as_shared

Case = tuple[Image.Image, str]
"""A picture, and its label."""


def copies(path: Path) -> Iterator[Image.Image]:
    """The picture as it is, shrunk, enlarged and with a black border."""
    picture = Image.open(path).convert("RGB")
    width, height = picture.size
    yield picture
    yield picture.resize((width * 2 // 3, height * 2 // 3))
    yield picture.resize((width * 3 // 2, height * 3 // 2))
    yield ImageOps.expand(picture, (width // 5, height // 10), "black")


def labelled(folder: Path, sources: list[str]) -> Iterator[Case]:
    for line in folder.with_suffix(".tsv").read_text().splitlines()[1:]:
        name, position, source = line.split("\t")
        if source in sources:
            for copy in copies(folder / name):
                yield copy, position


def composed(art: ArtSet, count: int) -> Iterator[Case]:
    dice = Random(1)
    for _ in range(count):
        tiles = sorted(dice.sample(4 * TILES[:34], 14), key=TILES.index)
        style, picture = Style(art, dice, is_lying=False), cloth(dice, (1100, 240))
        for place, tile in enumerate(tiles):
            whole = style.whole_tile(style.painted_face(tile))
            picture.paste(whole, (50 + place * (WIDTH + style.spacing), 60), whole)
        yield as_shared(picture, dice), "".join(tiles)


def hand_of(position: str) -> list[list[str]]:
    """The concealed tiles, and then those of each call."""
    concealed, *calls = [
        sorted(digit + suit for digits, suit in re.findall(r"(\d+)([mpsz])", part) for digit in digits)
        for part in re.split(r" (?:chi|pon|kan|ankan) ", drawn_first(position.split(" ind=")[0]))
    ]
    return [concealed, *sorted(calls)]


def drawn_first(position: str) -> str:
    return re.sub(r"^(.*) \+(\w+)", r"\2\1", position)


def read_all(cases: Iterator[Case], machi: Path) -> list[tuple[dict[str, Any], str]]:
    """What `machi read` prints for each picture, with its label."""
    with tempfile.TemporaryDirectory() as folder:
        labels = {}
        for number, (picture, label) in enumerate(cases):
            picture.save(path := f"{folder}/{number}.jpg", quality=70)
            labels[path] = label
        printed = subprocess.run([machi, "read", "--format", "json", *labels], capture_output=True).stdout
    return [(read, labels[read["input"]]) for read in map(json.loads, printed.splitlines())]


def tables(folder: Path, rivers: Path, sources: list[str]) -> Iterator[Case]:
    lines = [line.split("\t") for line in folder.with_suffix(".tsv").read_text().splitlines()]
    names = [name for name, _, source in lines if source in sources]
    for line in rivers.read_text().splitlines()[1:]:
        name, label = line.split("\t", 1)
        if name in names:
            for copy in copies(folder / name):
                yield copy, label


def report_rivers(cases: Iterator[Case], machi: Path) -> None:
    counts: Counter[str] = Counter()
    for read, label in read_all(cases, machi):
        seat, *rivers = label.split("\t")
        table = read.get("table", {})
        counts.update({"seats": 1, "seats right": table.get("seat") == seat})
        for side, wanted in zip(["self", "right", "across", "left"], rivers, strict=False):
            river = table.get("rivers", {}).get(side, {"tiles": [], "riichi": None, "sure": False})
            found = "".join(tile + "*" * (at == river["riichi"]) for at, tile in enumerate(river["tiles"], 1))
            if wanted not in ("-", "?"):
                counts.update({"rivers": 1, "right": found == wanted})
                counts["right and sure" if found == wanted else "misread as sure"] += river["sure"]
                counts.update({"riichi": "*" in wanted, "noticed": "*" in wanted and "*" in found})
    print(dict(counts))


def report(name: str, cases: Iterator[Case], machi: Path) -> None:
    outcomes = [
        (hand_of(read.get("position", "")) == hand_of(label), read.get("sure"))
        for read, label in read_all(cases, machi)
    ]
    right, sure = sum(is_right for is_right, _ in outcomes), outcomes.count((True, True))
    misread = outcomes.count((False, True))
    print(f"{name}: {right} of {len(outcomes)} right, {sure} of them sure; {misread} misread as sure")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--machi", type=Path, default=Path("target/release/machi"))
    parser.add_argument("--pictures", type=Path, nargs="*", default=[], help="folders of labelled pictures")
    parser.add_argument("--hold-out", nargs="+", required=True, help="the art and sources to measure on")
    parser.add_argument("--rivers", type=Path, help="labels for the tables in those pictures")
    options = parser.parse_args()
    for folder in options.pictures:
        report(folder.name, labelled(folder, options.hold_out), options.machi)
        if options.rivers:
            report_rivers(tables(folder, options.rivers, options.hold_out), options.machi)
    for art in open_art():
        if art.name in options.hold_out:
            report(art.name, composed(art, 200), options.machi)


if __name__ == "__main__":
    main()
