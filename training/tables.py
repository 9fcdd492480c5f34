"""Composes whole tables, flat or in perspective: four rivers round a panel, with walls and calls."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

from art import CJK_FONTS, TILES, ArtSet
from clutter import add_clutter, cloth
from rows import Box, Colour, Style, any_colour, font
from scenes import NO_TILE, SCENE_SIZE, Crop, Scene, as_shared, overlap, stored_crop

REACH = 12.5
"""How far the table reaches from its centre. Lengths on the table are in widths of a tile."""
ROW_LENGTH = 6
WINDS = "東南西北"
FIRST_MARK = NO_TILE + 1
"""The class of East's mark on the panel. The other winds follow it."""
SCENES_FROM_A_TABLE = 3


@dataclass
class Spot:
    """A place on the table as its owner sees it: `along` to their right, and `out` towards them."""

    side: int
    """0 for the near player, and then anticlockwise."""
    along: float
    out: float
    width: float
    depth: float

    def on_table(self) -> Box:
        x, y, width, height = self.along, self.out, self.width, self.depth
        for _ in range(self.side):
            x, y, width, height = y, -x, height, width
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2


@dataclass
class Lying:
    spot: Spot
    tile: str | None
    """None for a tile that lies face down."""
    is_sideways: bool = False
    is_dimmed: bool = False
    is_stacked: bool = False


class Camera:
    """Looks at the table from above, or from the near player's seat."""

    def __init__(self, dice: Random) -> None:
        self.unit = math.exp(dice.uniform(math.log(19), math.log(50)))
        is_flat = dice.random() < 0.45
        self.nearing = 0 if is_flat else dice.uniform(0.012, 0.028)
        self.squash = dice.uniform(0.74, 0.95) if is_flat else dice.uniform(0.6, 0.76)
        self.size = (round(2.3 * REACH * self.unit), round(2.2 * REACH * self.unit * self.squash))

    def sees(self, box: Box) -> Box:
        left, top, right, bottom = box
        middle = (top + bottom) / 2
        across = [self.size[0] / 2 + self.unit * x / (1 - self.nearing * middle) for x in (left, right)]
        down = [
            self.size[1] / 2 + self.unit * self.squash * y / (1 - self.nearing * y) for y in (top, bottom)
        ]
        return across[0], down[0], across[1], down[1]

    def photograph(self, plan: Image.Image) -> Image.Image:
        """`plan` shows the table from straight above, at `unit` pixels to a tile."""
        width, height = self.size
        tall = self.unit * self.squash
        from_pixels = np.array(
            [[1 / self.unit, 0, -width / 2 / self.unit], [0, 1 / tall, -height / 2 / tall]]
        )
        divisor = self.nearing * from_pixels[1] + [0, 0, 1]
        to_plan = self.unit * (from_pixels + REACH * divisor)
        figures = np.concatenate([to_plan[0], to_plan[1], divisor[:2]]) / divisor[2]
        return plan.transform(self.size, Image.Transform.PERSPECTIVE, list(figures), Image.Resampling.BICUBIC)


def any_tile(art: ArtSet, dice: Random) -> str:
    return dice.choice([tile for tile in TILES if tile in art.inks])


def river(side: int, inner: float, style: Style, dice: Random) -> tuple[list[Lying], list[Spot]]:
    """A river's tiles, and the empty places where more could follow."""
    count = dice.choice([dice.randint(0, 20), dice.randint(5, 15)])
    riichi = dice.choice([-1, dice.randint(0, 14), dice.randint(0, 8)])
    pitch, depth = 1 + style.spacing / 100, style.aspect
    tiles: list[Lying] = []
    along = 0.0
    empty: list[Spot] = []
    for place in range(count + 1):
        row = min(place // ROW_LENGTH, 2)
        if place == row * ROW_LENGTH:
            along = -ROW_LENGTH / 2 * pitch
        width = depth if place == riichi else 1
        spot = Spot(side, along + width / 2, inner + (row + 0.5) * depth * pitch, width, 1 + depth - width)
        along += width * pitch
        if place == count:
            below = Spot(side, dice.randint(-3, 2) + 0.5, spot.out + depth * pitch, 1, depth)
            empty = [spot, below]
            break
        if place == count - 1 and dice.random() < 0.2:
            # The newest discard may not have settled yet.
            spot.along += dice.uniform(0.05, 0.3)
            spot.out += dice.uniform(0, 0.25)
        is_dimmed = style.dims_some and dice.random() < 0.4
        tiles.append(Lying(spot, any_tile(style.art, dice), place == riichi, is_dimmed))
    return tiles, empty


def calls(side: int, style: Style, dice: Random) -> list[Lying]:
    """A player's calls, from their right-hand corner inwards."""
    tiles = []
    along, out, depth = dice.uniform(8, 11), dice.uniform(10.4, 11.5), style.aspect
    for _ in range(dice.choice([0, 0, 1, 2, 3])):
        turned = dice.randrange(3)
        for place in range(3):
            width = depth if place == turned else 1
            spot = Spot(side, along - width / 2, out + (width - 1) / 2, width, 1 + depth - width)
            tiles.append(Lying(spot, any_tile(style.art, dice), place == turned))
            along -= width
    return tiles


def wall(side: int, style: Style, dice: Random) -> list[Lying]:
    """A stretch of the wall, which may show an indicator."""
    first, out = dice.randint(-8, 4), dice.uniform(8.6, 9.2)
    places = range(first, min(first + dice.choice([0, 0, 5, 12]), 7))
    tiles = []
    for along in places:
        shown = any_tile(style.art, dice) if dice.random() < 0.15 else None
        tiles.append(Lying(Spot(side, along, out, 1, style.aspect), shown, is_stacked=True))
    return tiles


@cache
def wind_from_font(wind: int, path: str) -> Image.Image:
    glyph = Image.new("L", (120, 120))
    ImageDraw.Draw(glyph).text((20, 10), WINDS[wind], 255, ImageFont.truetype(path, 72))
    return glyph.crop(glyph.getbbox())


def wind_shape(wind: int, art: ArtSet, dice: Random) -> Image.Image:
    """A wind's character in white on black, from a font or from a tile."""
    inks = art.inks.get(f"{wind + 1}z")
    if not inks or dice.random() < 0.7:
        return wind_from_font(wind, dice.choice(CJK_FONTS))
    shape = ImageChops.invert(dice.choice(inks).convert("L"))
    return shape.crop(shape.point(lambda value: value > 100).getbbox())


def paste(plan: Image.Image, piece: Image.Image, box: Box, unit: float) -> None:
    left, top, right, bottom = (round((side + REACH) * unit) for side in box)
    piece = piece.resize((max(1, right - left), max(1, bottom - top)), Image.Resampling.BILINEAR)
    plan.alpha_composite(piece, (left, top))


def wind_mark(wind: int, ground: Colour, art: ArtSet, dice: Random) -> Image.Image:
    """The wind as a panel shows it: light on dark, or on a plate of its own."""
    ink = dice.choice([(dice.randint(105, 255),) * 3, any_colour(dice, 140), (240, 110, 110)])
    plate = dice.choice([(*ground, 0), (*ground, 0), (*any_colour(dice, 10, 80), 255)])
    if dice.random() < 0.12:
        ink, plate = any_colour(dice, 0, 50), (dice.randint(130, 210), 30, 40, 255)
    mark = Image.new("RGBA", (64, 64), plate)
    if plate[3]:
        ImageDraw.Draw(mark).rounded_rectangle((0, 0, 63, 63), 8, None, any_colour(dice, 0, 120), 3)
    size = dice.randint(38, 60), dice.randint(38, 60)
    shape = wind_shape(wind, art, dice).resize(size, Image.Resampling.BILINEAR)
    boldness = dice.uniform(1, 3)
    shape = shape.rotate(dice.gauss(0, 4), Image.Resampling.BILINEAR).point(
        lambda it: min(255, it * boldness)
    )
    mark.paste((*ink, 255), (32 - size[0] // 2, 32 - size[1] // 2), shape)
    return mark


def draw_panel(
    plan: Image.Image, inner: float, unit: float, art: ArtSet, dice: Random
) -> list[tuple[Spot, int]]:
    """Draws the panel with its scores and winds, and returns the class of each mark and score."""
    grey = dice.randint(15, 80)
    ground = (grey, grey, grey + dice.choice([0, dice.randint(0, 25)]))
    panel = Image.new("RGB", (200, 200), ground)
    for _ in range(dice.randint(0, 12)):
        add_clutter(panel, dice, 40)
    panel = Image.blend(panel, Image.new("RGB", panel.size, ground), dice.uniform(0.5, 0.9))
    paste(plan, panel.convert("RGBA"), (-inner, -inner, inner, inner), unit)
    seat, size, ink = dice.randrange(4), dice.uniform(0.85, 1.25), any_colour(dice, 150)
    along, out = -dice.uniform(1.4, inner - 0.6), inner - dice.uniform(0.6, 0.9)
    labelled = []
    for side in range(4):
        score = Image.new("RGBA", (110, 36))
        ImageDraw.Draw(score).text((2, 0), str(100 * dice.randint(10, 600)), ink, font(32))
        spot = Spot(side, along + size / 2 + 1.3, out - dice.uniform(0, 0.5), 2.5, 0.8)
        paste(plan, score.rotate(90 * side, expand=True), spot.on_table(), unit)
        if dice.random() < 0.25:
            stick = Image.new("RGBA", (8, 8), (250, 250, 245, 255))
            paste(plan, stick, Spot(side, 0, inner - 0.2, 3, 0.3).on_table(), unit)
        labelled.append((Spot(side, spot.along + dice.uniform(0, 1), spot.out, size, size), NO_TILE))
    for side in range(4):
        wind, spot = (seat + side) % 4, Spot(side, along, out, size, size)
        paste(plan, wind_mark(wind, ground, art, dice).rotate(90 * side), spot.on_table(), unit)
        for _ in range(3):
            # A mark is looked for by the table's layout, so its box is rougher than a tile's.
            near = Spot(side, along + dice.gauss(0, 0.11), out + dice.gauss(0, 0.11), size, size)
            labelled.append((near, FIRST_MARK + wind))
    return labelled


def draw_tiles(plan: Image.Image, tiles: list[Lying], unit: float, style: Style, dice: Random) -> None:
    """Draws from the far side to the near, so that each tile hides the thickness of the one behind."""
    dimming = (dice.randint(140, 215),) * 3
    for lying in sorted(tiles, key=lambda it: it.spot.on_table()[3]):
        turns = lying.spot.side + (dice.choice([1, 3]) if lying.is_sideways else 0)
        face = style.painted_face(lying.tile).rotate(90 * turns, expand=True)
        if lying.is_dimmed:
            face = ImageChops.multiply(face, Image.new("RGB", face.size, dimming))
        left, top, right, bottom = lying.spot.on_table()
        whole = style.whole_tile(face)
        thickness = (bottom - top) * style.below / face.height
        if lying.is_stacked:
            paste(plan, whole, (left, top + thickness, right, bottom + 2 * thickness), unit)
        paste(plan, whole, (left, top, right, bottom + thickness), unit)


def owners_crop(
    image: Image.Image, camera: Camera, spot: Spot, label: int, is_sideways: bool = False
) -> Crop:
    return Crop(stored_crop(image, camera.sees(spot.on_table()), spot.side), label, is_sideways)


def windows(image: Image.Image, faces: list[Box], unit: float, dice: Random) -> list[Scene]:
    """Parts of the picture, shrunk as the detector will see it."""
    scale = min(dice.uniform(16, 30) / unit, 1.2)
    small = image.resize((round(scale * image.width), round(scale * image.height)), Image.Resampling.BILINEAR)
    scenes = []
    for _ in range(SCENES_FROM_A_TABLE):
        x, y = dice.choice(faces)[:2] if faces else (0, 0)
        left = round(scale * x) - dice.randint(40, SCENE_SIZE[0] - 40)
        top = round(scale * y) - dice.randint(20, SCENE_SIZE[1] - 20)
        left = max(0, min(left, small.width - SCENE_SIZE[0]))
        top = max(0, min(top, small.height - SCENE_SIZE[1]))
        moved = [
            (scale * a - left, scale * b - top, scale * c - left, scale * d - top) for a, b, c, d in faces
        ]
        inside = [face for face in moved if overlap(face, (0, 0, *SCENE_SIZE)) > 0.6]
        pixels = small.crop((left, top, left + SCENE_SIZE[0], top + SCENE_SIZE[1]))
        scenes.append(Scene(np.asarray(pixels), inside, []))
    return scenes


def table_scenes(arts: list[ArtSet], seed: int) -> list[Scene]:
    dice = Random(seed)
    camera = Camera(dice)
    style = Style(dice.choice([art for art in arts if not art.is_dark]), dice, is_lying=True)
    style.below = dice.randint(8, 38)
    inner = dice.uniform(3.05, 3.6)
    plan = Image.new("RGBA", (round(2 * REACH * camera.unit),) * 2)
    labelled = draw_panel(plan, inner, camera.unit, style.art, dice)
    tiles: list[Lying] = []
    for side in range(4):
        discards, empty = river(side, inner + 0.1, style, dice)
        tiles += discards + calls(side, style, dice) + wall(side, style, dice)
        labelled += [(spot, NO_TILE) for spot in empty if spot.out < 7.5]
    draw_tiles(plan, tiles, camera.unit, style, dice)

    image, seen = cloth(dice, camera.size), camera.photograph(plan)
    lookalikes = [add_clutter(image, dice, round(2 * camera.unit)) for _ in range(10)]
    image.paste((0, 0, 0), (1, 2), seen.getchannel("A").point(lambda it: it // 2))
    image.paste(seen, (0, 0), seen)
    image = as_shared(image, dice)

    in_sight = [it for it in tiles if overlap(camera.sees(it.spot.on_table()), (0, 0, *image.size)) > 0.9]
    faces = [camera.sees(it.spot.on_table()) for it in tiles if it.tile]
    scenes = windows(image, faces, camera.unit, dice)
    scenes[0].crops = [owners_crop(image, camera, spot, label) for spot, label in labelled]
    for box in lookalikes:
        if overlap(box, (0, 0, *image.size)) > 0.6 and not seen.crop(box).getchannel("A").getbbox():
            scenes[0].crops.append(Crop(stored_crop(image, box, dice.randrange(4)), NO_TILE, False))
    for it in in_sight:
        if it.tile or dice.random() < 0.1:
            label = TILES.index(it.tile) if it.tile else NO_TILE
            scenes[0].crops.append(owners_crop(image, camera, it.spot, label, it.is_sideways))
    return scenes
