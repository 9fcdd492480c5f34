"""Draws a row of tiles in a random style, as some game or book might."""

from dataclasses import dataclass
from functools import cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from art import RED, TILES, ArtSet, recoloured

WIDTH = 64
"""The width at which an upright tile is drawn, before its row is scaled."""

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


@dataclass
class Placed:
    tile: str | None
    """None for a tile that lies face down."""
    box: Box
    """The face alone, without the side that shows above or below it."""
    is_sideways: bool


def any_colour(dice: Random, least: int = 0, most: int = 255) -> Colour:
    return dice.randint(least, most), dice.randint(least, most), dice.randint(least, most)


@cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def pattern(dice: Random) -> Image.Image:
    """The shape of an emblem for the backs of tiles."""
    shape = Image.new("L", (WIDTH, WIDTH))
    draw = ImageDraw.Draw(shape)
    for _ in range(dice.randint(1, 5)):
        left, top = dice.randint(4, 30), dice.randint(4, 30)
        box = (left, top, left + dice.randint(8, 30), top + dice.randint(8, 30))
        start = dice.randrange(360)
        draw.arc(box, start, start + dice.randint(90, 360), dice.randint(90, 255), dice.randint(2, 14))
    return shape


def darkened(face: Image.Image) -> Image.Image:
    """Swaps light and dark, and keeps each colour's hue."""
    lightness, *colour = face.convert("YCbCr").split()
    return Image.merge("YCbCr", [ImageChops.invert(lightness), *colour]).convert("RGB")


class Style:
    """What all the tiles of a row have in common."""

    def __init__(self, art: ArtSet, dice: Random, is_lying: bool) -> None:
        self.art, self.dice = art, dice
        self.aspect = dice.uniform(1.25, 1.55)
        self.height = round(WIDTH * self.aspect)
        light = dice.choice([255, dice.randint(195, 255), dice.randint(210, 240)])
        self.face = (light, light - dice.randint(0, 6), light - dice.choice([0, 4, dice.randint(0, 35)]))
        self.back = dice.choice(
            [any_colour(dice), any_colour(dice), (240, 150, 40), (25, 25, 25), (150, 20, 25)]
        )
        # A standing tile shows its top, and a lying one its near side.
        depth = dice.choice([0, dice.randint(3, 24), dice.randint(8, 24)])
        self.above, self.below = (0, depth + dice.randint(0, 12)) if is_lying else (depth, 0)
        self.back_pattern = (any_colour(dice), pattern(dice)) if dice.random() < 0.5 else None
        self.side_shade, self.back_share = dice.uniform(0.6, 1), dice.uniform(0.15, 0.7)
        self.radius, self.spacing = dice.randint(1, 10), dice.choice([0, 0, 1, 2, 3, dice.randint(0, 7)])
        self.outline = dice.choice([(dice.randint(0, 190),) * 3, any_colour(dice, 0, 90)])
        self.outline_width = dice.choice([1, 1, 2, 3])
        self.ink_scale = dice.uniform(0.68, 0.92), dice.uniform(0.72, 0.93)
        self.has_indexes = dice.random() < 0.2
        self.dims_some = dice.random() < 0.5
        """Some games dim a discard that had only just been drawn."""
        self.is_dark = art.is_dark or dice.random() < 0.02
        self.index_colour = dice.choice([RED, (20, 30, 130), (20, 20, 20)])
        self.is_index_left = dice.random() < 0.25
        self.boldness = dice.choice([0, 0, dice.uniform(0, 1)])
        self.recolours = not art.is_dark and dice.random() < (0.7 if art.is_monochrome else 0.2)
        dark = [(15, 15, 15), (20, 30, 110), (40, 40, 60), (15, 95, 45)]
        self.suit_colours = {suit: dice.choice(dark[:3]) for suit in "mz"}
        self.suit_colours |= {"p": dice.choice(dark), "s": dice.choice([dark[3], dark[3], dark[0]])}

    def ink(self, tile: str) -> Image.Image:
        ink = self.dice.choice(self.art.inks[tile])
        if self.recolours and tile[0] != "0":
            ink = self.coloured(ink, tile)
        if self.boldness:
            ink = Image.blend(ink, ink.filter(ImageFilter.MinFilter(3)), self.boldness)
        return ink

    def coloured(self, ink: Image.Image, tile: str) -> Image.Image:
        """Paints the ink in its suit's colour, with red where tiles usually have it."""
        red_parts = {"7z": (0, 0, 60, 80), "5p": (20, 28, 40, 52), "5s": (23, 22, 37, 58)}
        red_parts |= {"6p": (0, 30, 60, 80), "7p": (0, 38, 60, 80), "9p": (0, 27, 60, 53)}
        red_parts |= {"3p": (20, 28, 40, 52), "7s": (0, 0, 60, 27), "9s": (22, 0, 38, 80)}
        red_part = (0, 37, 60, 80) if tile[1] == "m" else red_parts.get(tile)
        painted = recoloured(ink, self.suit_colours["s" if tile == "6z" else tile[1]])
        if red_part:
            painted.paste(recoloured(ink.crop(red_part), RED), red_part)
        return painted

    def painted_face(self, tile: str | None) -> Image.Image:
        dice, size = self.dice, (WIDTH, self.height)
        if tile is None:
            back = Image.new("RGB", size, self.back)
            if self.back_pattern:
                back.paste(self.back_pattern[0], (0, 0), self.back_pattern[1].resize(size))
            return back
        shrink = 0.9 if self.has_indexes else 1
        width, height = (
            round(shrink * scale * full) for scale, full in zip(self.ink_scale, size, strict=True)
        )
        left = (WIDTH - width) // 2 + dice.randint(-2, 2)
        top = (self.height - height) // 2 + dice.randint(-2, 2) + 4 * self.has_indexes
        ink = Image.new("RGB", size, "white")
        ink.paste(self.ink(tile).resize((width, height), Image.Resampling.BILINEAR), (left, top))
        if self.has_indexes:
            dragons = dice.choice([["P", "F", "C"], ["Wh", "G", "R"]])
            index = [*"ESWN", *dragons][int(tile[0]) - 1] if tile[1] == "z" else tile[0].replace("0", "5")
            place, anchor = ((4, 2), "lt") if self.is_index_left else ((WIDTH - 4, 2), "rt")
            letters = font(dice.randint(16, 23))
            draw = ImageDraw.Draw(ink)
            draw.text(place, index, self.index_colour, letters, anchor, stroke_width=dice.randint(0, 1))
        if self.is_dark and tile == "5z":
            # A blank black face would look like a tile's back.
            ImageDraw.Draw(ink).rectangle((left, top, left + width, top + height), outline="black", width=3)
        face = ImageChops.multiply(ink, Image.new("RGB", size, self.face))
        if self.art.is_dark:
            face = ImageChops.invert(face)
        elif self.is_dark:
            face = darkened(face)
        return self.with_effects(face)

    def with_effects(self, face: Image.Image) -> Image.Image:
        """Sometimes adds a game's highlight, its greying out, or the shine on a dora."""
        dice, effect = self.dice, self.dice.random()
        if effect < 0.1:
            tint = dice.choice([(255, 225, 110), (255, 175, 175), (150, 150, 150), any_colour(dice, 140)])
            return ImageChops.multiply(face, Image.new("RGB", face.size, tint))
        if effect < 0.125:
            return ImageChops.screen(face, Image.new("RGB", face.size, (0, 0, dice.randint(120, 255))))
        if effect < 0.2:
            left, slant = dice.randint(-10, WIDTH), dice.randint(10, 50)
            ends = (left + slant, 0, left - slant, face.height)
            ImageDraw.Draw(face, "RGBA").line(
                ends, (255, 255, 255, dice.randint(110, 235)), dice.randint(8, 24)
            )
        return face

    def whole_tile(self, face: Image.Image) -> Image.Image:
        width, height = face.width, face.height + self.above + self.below
        shade = self.side_shade * (0.25 if self.is_dark else 1)
        body = Image.new("RGB", (width, height), tuple(round(shade * it) for it in self.face))
        back = round(self.back_share * (self.above + self.below))
        body.paste(self.back, (0, 0, width, back) if self.above else (0, height - back, width, height))
        body.paste(face, (0, self.above))
        corners, shape = (0, 0, width - 1, height - 1), Image.new("L", body.size)
        ImageDraw.Draw(body).rounded_rectangle(corners, self.radius, None, self.outline, self.outline_width)
        ImageDraw.Draw(shape).rounded_rectangle(corners, self.radius, 255)
        body.putalpha(shape)
        return body


def draw_row(art: ArtSet, dice: Random, count: int) -> tuple[Image.Image, list[Placed]]:
    """Draws a hand, or else calls, which lie flat and may be turned or stacked."""
    is_calls = dice.random() < 0.35
    style = Style(art, dice, is_lying=dice.random() < (0.8 if is_calls else 0.15))
    backs_from = dice.choice([count] * 8 + [0, dice.randint(1, 3)])
    floor = 2 * WIDTH + style.above + 2
    strip = Image.new("RGBA", (count * 2 * WIDTH + 2 * WIDTH, floor + style.below + 2))
    placed: list[Placed] = []
    left, tile = 2, ""
    unevenness = dice.choice([0, 0, 0, 0, dice.randint(2, 9)])
    for number in range(count):
        if not tile or dice.random() > 0.25:
            tile = dice.choice([it for it in TILES if it in art.inks])
        is_back = number >= backs_from or (is_calls and dice.random() < 0.08)
        is_sideways = is_calls and not is_back and dice.random() < 0.3
        face = style.painted_face(None if is_back else tile)
        if is_sideways:
            face = face.rotate(dice.choice([90, 270]), expand=True)
        is_raised = not is_calls and dice.random() < 0.04
        lifts = [dice.randint(8, 28) if is_raised else dice.randint(0, unevenness)]
        if is_sideways and dice.random() < 0.3:
            lifts.insert(0, WIDTH)
        for lift in lifts:
            top, whole = floor - face.height - lift, style.whole_tile(face)
            strip.paste(whole, (left, top - style.above), whole)
            box = (left, top, left + face.width, top + face.height)
            placed.append(Placed(None if is_back else tile, box, is_sideways))
        left += face.width + style.spacing + (dice.randint(8, WIDTH) if dice.random() < 0.12 else 0)
    top = max(0, round(min(it.box[1] for it in placed)) - style.above - 2)
    for it in placed:
        it.box = (it.box[0], it.box[1] - top, it.box[2], it.box[3] - top)
    return strip.crop((0, top, left, strip.height)), placed
