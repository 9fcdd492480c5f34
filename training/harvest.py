"""Cuts the tiles out of labelled pictures, so that each source becomes one more set of art.

A label gives the hand but no boxes. The networks of the first stage find the tiles, and the label
then says which is which.
"""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch.nn.functional import max_pool2d

from art import INK_SIZE, TILES, ArtSet, ink_of, inset
from networks import CROP_MARGIN, CROP_SIZE, STRIDE, Classifier, Detector, as_input
from rows import Box

DETECTED_WIDTH = 640


def concealed_tiles(position: str) -> list[str]:
    """The tiles before any call or word of the label, the drawn one included."""
    tiles = re.split(r" [a-z]", position)[0]
    return [digit + suit for digits, suit in re.findall(r"(\d+)([mpsz])", tiles) for digit in digits]


def hand_boxes(detector: Detector, picture: Image.Image, count: int) -> list[Box]:
    """The first `count` faces from the left, in the line of the largest faces."""
    scale = DETECTED_WIDTH / picture.width
    small = picture.resize((DETECTED_WIDTH, round(picture.height * scale)), Image.Resampling.BILINEAR)
    small = small.crop((0, 0, small.width, small.height + -small.height % 16))
    maps = detector(as_input(torch.from_numpy(np.array(small))[None]))[0]
    is_centre = (maps[0] == max_pool2d(maps[:1], 3, 1, 1)[0]) & (maps[0].sigmoid() > 0.4)
    boxes = []
    for row, column in is_centre.nonzero().tolist():
        across, down = (maps[1:3, row, column] + 0.5).tolist()
        width, height = maps[3:, row, column].exp().tolist()
        left, top = column + across - width / 2, row + down - height / 2
        boxes.append(np.array([left, top, left + width, top + height]) * STRIDE / scale)
    lines = [
        [box for box in boxes if abs(box[1] - first[1]) < 0.3 * (first[3] - first[1])] for first in boxes
    ]
    line = max(lines, key=lambda line: sum((box[3] - box[1]) ** 3 for box in line), default=[])
    # The left-hand player's calls may lie level with the hand, but are smaller.
    narrowest = 0.87 * np.median([box[2] - box[0] for box in line])
    line = [box for box in line if box[2] - box[0] > narrowest]
    return [(box[0], box[1], box[2], box[3]) for box in sorted(line, key=lambda box: box[0])[:count]]


def labelled_faces(
    detector: Detector, classifier: Classifier, picture: Image.Image, tiles: list[str]
) -> list[tuple[str, Image.Image]]:
    boxes = hand_boxes(detector, picture, len(tiles))
    if len(boxes) < len(tiles):
        return []
    faces = [picture.crop(box) for box in boxes]
    margins = [(CROP_MARGIN * (box[2] - box[0]), CROP_MARGIN * (box[3] - box[1])) for box in boxes]
    wider = [
        picture.crop((b[0] - x, b[1] - y, b[2] + x, b[3] + y))
        for b, (x, y) in zip(boxes, margins, strict=True)
    ]
    crops = np.stack([np.asarray(crop.resize(CROP_SIZE, Image.Resampling.BILINEAR)) for crop in wider])
    chances = classifier(as_input(torch.from_numpy(crops)))[:, :-1].softmax(1)
    # A dull red five looks plain to the first networks, so only its place may tell the two apart.
    for suit in "mps":
        fives = [TILES.index(f"0{suit}"), TILES.index(f"5{suit}")]
        chances[:, fives] = chances[:, fives].sum(1, keepdim=True)
    # A face most likely has the label in its own place, since both are sorted.
    fits = chances[:, [TILES.index(tile) for tile in tiles]].log() + 3 * torch.eye(len(tiles))
    found = []
    for _ in tiles:
        face, tile = divmod(int(fits.argmax()), len(tiles))
        if fits[face, tile] > -2:
            found.append((tiles[tile], faces[face]))
        fits[face, :] = fits[:, tile] = -torch.inf
    return found


@torch.no_grad()
def harvest(detector: Detector, classifier: Classifier, folder: Path, held_out: list[str]) -> list[ArtSet]:
    """Reads the folder's labels from the `.tsv` file of the same name: file, position and source."""
    inks: dict[str, dict[str, list[Image.Image]]] = defaultdict(lambda: defaultdict(list))
    for line in folder.with_suffix(".tsv").read_text().splitlines()[1:]:
        name, position, source = line.split("\t")
        if source not in held_out:
            picture = Image.open(folder / name).convert("RGB")
            for tile, face in labelled_faces(detector, classifier, picture, concealed_tiles(position)):
                inks[source][tile].append(ink_of(inset(face, 0.07, 0.05, 0.07, 0.04)).resize(INK_SIZE))
    return [ArtSet(source, dict(tiles)) for source, tiles in inks.items()]
