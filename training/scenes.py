"""Composes scenes of rows of tiles on cluttered tables, and cuts the classifier's crops from them."""

import math
from dataclasses import dataclass
from io import BytesIO
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageEnhance, ImageFilter

from art import TILES, ArtSet
from clutter import add_clutter, cloth
from rows import WIDTH, Box, Placed, draw_row

SCENE_SIZE = (320, 160)
STORED_CROP_SIZE = (44, 55)
STORED_CROP_MARGIN = 0.25
"""A stored crop has this share of its box on each side, so that training can shift it about."""
NO_TILE = len(TILES)


@dataclass
class Crop:
    pixels: NDArray[np.uint8]
    label: int
    is_sideways: bool


@dataclass
class Scene:
    pixels: NDArray[np.uint8]
    faces: list[Box]
    crops: list[Crop]


def add_row(image: Image.Image, top: int, art: ArtSet, dice: Random) -> tuple[list[Placed], int]:
    """Adds a row at some size and slant, and returns its tiles and the bottom of the row."""
    width = math.exp(dice.uniform(math.log(10), math.log(62)))
    most = min(14, math.ceil(image.width / width))
    strip, placed = draw_row(art, dice, dice.choice([most, dice.randint(1, most)]))
    is_tilted = dice.random() < (0.6 if any(it.is_sideways for it in placed) else 0.15)
    across = width / WIDTH
    down = across * (dice.uniform(0.66, 1) if is_tilted else 1)
    slant = dice.uniform(-0.3, 0.38) if is_tilted else 0
    strip = strip.resize((round(strip.width * across), round(strip.height * down)), Image.Resampling.BILINEAR)
    spare = math.ceil(abs(slant) * strip.height)
    if slant:
        shear = (1, -slant, -spare, 0, 1, 0)
        size = (strip.width + 2 * spare, strip.height)
        strip = strip.transform(size, Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
    left = dice.randint(*sorted([0, image.width - strip.width]))
    if dice.random() < 0.4:
        image.paste((0, 0, 0), (left + 1, top + 2), strip.getchannel("A").point(lambda it: it // 2))
    image.paste(strip, (left, top), strip)
    for it in placed:
        shift = left + spare + slant * down * (it.box[1] + it.box[3]) / 2
        it.box = (
            it.box[0] * across + shift,
            it.box[1] * down + top,
            it.box[2] * across + shift,
            it.box[3] * down + top,
        )
    return placed, top + strip.height


def tilted(image: Image.Image, placed: list[Placed], degrees: float) -> Image.Image:
    """Turns the picture about its centre, and moves each box with its tile."""
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    for it in placed:
        left, top, right, bottom = it.box
        x, y = (left + right - image.width) / 2, (top + bottom - image.height) / 2
        across, down = x * cosine + y * sine - x, y * cosine - x * sine - y
        it.box = (left + across, top + down, right + across, bottom + down)
    return image.rotate(degrees, Image.Resampling.BICUBIC)


def as_shared(image: Image.Image, dice: Random) -> Image.Image:
    """Does to a picture what screens, chat apps and re-saving do."""
    if dice.random() < 0.4:
        image = ImageEnhance.Brightness(image).enhance(dice.uniform(0.6, 1.1))
        image = ImageEnhance.Color(image).enhance(dice.uniform(0.6, 1.3))
    if dice.random() < 0.3:
        image = image.filter(ImageFilter.GaussianBlur(dice.uniform(0.2, 0.9)))
    if dice.random() < 0.6:
        image.save(file := BytesIO(), "JPEG", quality=dice.randint(25, 95))
        image = Image.open(file).convert("RGB")
    return image


def overlap(box: Box, other: Box) -> float:
    """The share of `box` that `other` covers."""
    width = min(box[2], other[2]) - max(box[0], other[0])
    height = min(box[3], other[3]) - max(box[1], other[1])
    return max(width, 0) * max(height, 0) / ((box[2] - box[0]) * (box[3] - box[1]))


def stored_crop(image: Image.Image, box: Box, side: int = 0) -> NDArray[np.uint8]:
    """The box and its margin, as the player sees it who sits `side` places to the right."""
    across, down = STORED_CROP_MARGIN * (box[2] - box[0]), STORED_CROP_MARGIN * (box[3] - box[1])
    wider = (round(box[0] - across), round(box[1] - down), round(box[2] + across), round(box[3] + down))
    upright = image.crop(wider).rotate(-90 * side, expand=True)
    return np.asarray(upright.resize(STORED_CROP_SIZE, Image.Resampling.BILINEAR))


def scene(arts: list[ArtSet], seed: int) -> Scene:
    dice = Random(seed)
    image, placed = cloth(dice, SCENE_SIZE), []
    lookalikes = [add_clutter(image, dice, 60) for _ in range(dice.choice([0, 6]))]
    top = dice.choice([0, dice.randint(0, 40)])
    while top < image.height - 30:
        row, bottom = add_row(image, top, dice.choice(arts), dice)
        placed += row
        top = bottom + dice.choice([0, dice.randint(0, 40)])
    for _ in range(dice.choice([0, 0, 1, 3])):
        add_clutter(image, dice, 22)
    if not lookalikes and dice.random() < 0.4:
        image = tilted(image, placed, dice.uniform(-9, 9))
    image = as_shared(image, dice)

    frame = (0, 0, *image.size)
    faces = [it.box for it in placed if it.tile and overlap(it.box, frame) > 0.6]
    legible = [it for it in placed if overlap(it.box, frame) > 0.9 and it.box[2] - it.box[0] >= 15]
    crops = [
        Crop(stored_crop(image, it.box), TILES.index(it.tile) if it.tile else NO_TILE, it.is_sideways)
        for it in legible
        if it.tile or dice.random() < 0.25
    ]
    left, top, width = dice.randint(0, 280), dice.randint(0, 110), dice.randint(14, 50)
    for box in [*lookalikes, (left, top, left + width, top + 1.35 * width)]:
        if overlap(box, frame) > 0.6 and all(overlap(box, it.box) < 0.4 for it in placed):
            crops.append(Crop(stored_crop(image, box), NO_TILE, is_sideways=False))
    return Scene(np.asarray(image), faces, crops)
