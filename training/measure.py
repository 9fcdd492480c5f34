"""Measures `machi read` on labelled pictures, and on hands composed from one set of art."""

import argparse
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image, ImageOps

from art import TILES, ArtSet, open_art
from rows import WIDTH, Style
from scenes import as_shared, table

Case = tuple[Image.Image, str]
"""A picture, and its position."""


def labelled(folder: Path, sources: list[str]) -> Iterator[Case]:
    """Each picture as it is, shrunk, enlarged and with a black border."""
    for line in folder.with_suffix(".tsv").read_text().splitlines()[1:]:
        name, position, source = line.split("\t")
        if source in sources:
            picture = Image.open(folder / name).convert("RGB")
            width, height = picture.size
            yield picture, position
            yield picture.resize((width * 2 // 3, height * 2 // 3)), position
            yield picture.resize((width * 3 // 2, height * 3 // 2)), position
            yield ImageOps.expand(picture, (width // 5, height // 10), "black"), position


def composed(art: ArtSet, count: int) -> Iterator[Case]:
    dice = Random(1)
    for _ in range(count):
        tiles = sorted(dice.sample(4 * TILES[:34], 14), key=TILES.index)
        style, picture = Style(art, dice, is_lying=False), table(dice, (1100, 240))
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


def report(name: str, cases: Iterator[Case], machi: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        labels = {}
        for number, (picture, position) in enumerate(cases):
            picture.save(path := f"{folder}/{number}.jpg", quality=70)
            labels[path] = position
        printed = subprocess.run([machi, "read", "--format", "json", *labels], capture_output=True).stdout
    read = [json.loads(line) for line in printed.splitlines()]
    outcomes = [
        (hand_of(it.get("position", "")) == hand_of(labels[it["input"]]), it.get("sure")) for it in read
    ]
    right, sure = sum(is_right for is_right, _ in outcomes), outcomes.count((True, True))
    misread = outcomes.count((False, True))
    print(f"{name}: {right} of {len(labels)} right, {sure} of them sure; {misread} misread as sure")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--machi", type=Path, default=Path("target/release/machi"))
    parser.add_argument("--pictures", type=Path, nargs="*", default=[], help="folders of labelled pictures")
    parser.add_argument("--hold-out", nargs="+", required=True, help="the art and sources to measure on")
    options = parser.parse_args()
    for folder in options.pictures:
        report(folder.name, labelled(folder, options.hold_out), options.machi)
    for art in open_art():
        if art.name in options.hold_out:
            report(art.name, composed(art, 200), options.machi)


if __name__ == "__main__":
    main()
