"""The two networks. src/vision/detect.rs and classify.rs read their outputs."""

import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from art import TILES

STRIDE = 4
"""The detector gives one output for each square of this many pixels."""
CROP_SIZE = (32, 40)
CROP_MARGIN = 0.08
"""The classifier sees this share of a box's size beyond each of its sides."""


def layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class Detector(nn.Module):
    """Gives five maps: the logit of a face's centre, the offset to it, and the log of its size."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(3, 16, 2), layer(16, 16, 2))
        self.middle = nn.Sequential(layer(16, 32, 2), layer(32, 32))
        self.coarse = nn.Sequential(
            layer(32, 64, 2), layer(64, 64), layer(64, 64, dilation=2), nn.Conv2d(64, 32, 1)
        )
        self.middle_again = nn.Sequential(layer(32, 32), nn.Conv2d(32, 16, 1))
        self.maps = nn.Conv2d(16, 5, 1)
        self.fine_again = layer(16, 16)
        # Few places are a centre, and starting from that saves the first steps.
        self.maps.bias = nn.Parameter(torch.tensor([-4.0, 0, 0, 1.7, 2]))

    def forward(self, pixels: Tensor) -> Tensor:
        fine = self.fine(pixels)
        middle = self.middle(fine)
        middle = self.middle_again(middle + interpolate(self.coarse(middle), scale_factor=2.0))
        return self.maps(self.fine_again(fine + interpolate(middle, scale_factor=2.0)))


class Classifier(nn.Module):
    """Gives a logit for each tile, for "no tile", for each wind's mark, and for lying sideways."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            layer(3, 16),
            layer(16, 48, 2),
            layer(48, 48),
            layer(48, 80, 2),
            layer(80, 80),
            layer(80, 64, 2),
            nn.Flatten(),
            nn.Dropout(0.15),
            nn.Linear(64 * 5 * 4, 112),
            nn.ReLU(),
            nn.Linear(112, len(TILES) + 6),
        )

    def forward(self, pixels: Tensor) -> Tensor:
        return self.layers(pixels)


def as_input(pixels: Tensor) -> Tensor:
    """Turns a batch of RGB bytes into channels from -0.5 to 0.5."""
    return pixels.permute(0, 3, 1, 2).float() / 255 - 0.5
