"""Draws cloths, and the things on a game's screen that are no tiles."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw, ImageFont

from art import CJK_FONTS
from rows import Box, any_colour, font

EMOJI_FONT = "/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"
EMOJI = [*range(0x1F330, 0x1F370), *range(0x1F400, 0x1F43F), *range(0x1F466, 0x1F480)]
"""Plants, food, animals and people, which stand in for portraits and a cloth's drawings."""
CHARACTERS = "立直和自摸跳過吃碰槓局余点本場四人友段級表情理鳴切リーチポンロツモパス"


def cloth(dice: Random, size: tuple[int, int]) -> Image.Image:
    """A cloth of any colour and texture, with things on it."""
    colour = dice.choice([any_colour(dice), any_colour(dice, 0, 130), (255, 255, 255), any_colour(dice, 170)])
    image = Image.new("RGB", size, colour)
    for _ in range(dice.randint(0, 2)):
        cells = dice.randint(2, 40), dice.randint(2, 24)
        noise = Image.frombytes("RGB", cells, dice.randbytes(3 * cells[0] * cells[1]))
        image = Image.blend(image, noise.resize(size, Image.Resampling.BICUBIC), dice.uniform(0, 0.4))
    for _ in range(dice.choice([0, 4, 14]) * max(1, size[1] // 200)):
        add_clutter(image, dice, size[1] // 2)
    return image


@cache
def emoji(code: int) -> Image.Image:
    drawn = Image.new("RGBA", (136, 128))
    ImageDraw.Draw(drawn).text((0, 0), chr(code), font=emoji_font(), embedded_color=True)
    return drawn


@cache
def emoji_font() -> ImageFont.FreeTypeFont:
    # Its bitmaps come in this one size.
    return ImageFont.truetype(EMOJI_FONT, 109)


@cache
def cjk_font(path: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size)


def add_clutter(image: Image.Image, dice: Random, largest: int) -> Box:
    """Adds one thing, and returns a box on it that could be taken for a tile."""
    draw = ImageDraw.Draw(image, "RGBA")
    left, top = dice.randint(-20, image.width), dice.randint(-20, image.height)
    width, height = dice.randint(3, largest), dice.randint(3, largest)
    box = (left, top, left + width, top + height)
    colour = (*dice.choice([any_colour(dice), (250, 250, 250), (10, 10, 10)]), dice.randint(120, 255))
    size = 4 * dice.randint(2, max(2, min(largest, 100) // 8))
    match dice.randrange(10):
        case 0:
            draw.ellipse(box, colour, any_colour(dice), dice.randint(0, 3))
        case 1:
            draw.rectangle(box, colour)
        case 2:
            draw.line((0, top, image.width, top + dice.randint(-9, 9)), colour, dice.randint(1, 2))
        case 3 | 4:
            letters = "".join(dice.choices("0123456789x+%ABEMRSWaeghmps ", k=dice.randint(1, 9)))
            draw.text((left, top), letters, colour, font(size))
            return left, top, left + 0.8 * size, top + 1.2 * size
        case 5:
            words = "".join(dice.choices(CHARACTERS, k=dice.randint(1, 5)))
            draw.text((left, top), words, colour, cjk_font(dice.choice(CJK_FONTS), size), "lt")
            return left, top - 0.1 * size, left + size, top + 1.1 * size
        case 6:
            add_standing_tiles(draw, left, top, size, dice)
            return left - 0.2 * size, top, left + size, top + size
        case 7:
            add_faint_drawing(image, left, top, size, dice)
            return left, top, left + size, top + 1.35 * size
        case _:
            drawing = emoji(dice.choice(EMOJI)).resize((width + 8, width + 8), Image.Resampling.BILINEAR)
            box = (left, top, left + drawing.width, top + drawing.height)
            if dice.random() < 0.4:
                draw.rectangle(box, any_colour(dice, 0, 160), any_colour(dice, 150), 2)
            image.paste(drawing, (left, top), drawing)
    return box


def add_faint_drawing(image: Image.Image, left: int, top: int, size: int, dice: Random) -> None:
    """A drawing that is printed on the cloth, and of which a tile-sized box holds only a part."""
    drawing = emoji(dice.choice(EMOJI)).resize((3 * size, 3 * size), Image.Resampling.BILINEAR)
    strength = dice.uniform(0.3, 1)
    shape = drawing.getchannel("A").point(lambda it: strength * it)
    image.paste(drawing, (left - dice.randint(0, 2 * size), top - dice.randint(0, 2 * size)), shape)


def add_standing_tiles(draw: ImageDraw.ImageDraw, left: int, top: int, size: int, dice: Random) -> None:
    """The hand of a player at the side, which shows only each tile's white top and some of its back."""
    back, drift = dice.choice([(20, 20, 20), (240, 150, 40), any_colour(dice)]), dice.uniform(-0.3, 0.3)
    for place in range(dice.randint(4, 13)):
        x, y = left + drift * size * place, top + 0.8 * size * place
        draw.rectangle((x, y, x + 0.75 * size, y + 1.5 * size), back)
        draw.rectangle((x, y, x + 0.5 * size, y + 0.8 * size), (228, 228, 220), (150, 150, 150))
