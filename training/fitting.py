"""The losses of the two networks, and the loop that lowers them."""

import math
from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from networks import CROP_MARGIN, CROP_SIZE, STRIDE, Classifier, Detector, as_input
from rows import Box
from scenes import SCENE_SIZE, STORED_CROP_MARGIN, Scene

SCENES_IN_A_BATCH = 16
CROPS_IN_A_BATCH = 128


def fit(network: nn.Module, batch_loss: Callable[[], Tensor], steps: int, rate: float) -> None:
    network.train()
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    for step in range(steps):
        loss = batch_loss()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 250 == 0:
            print(f"{type(network).__name__} step {step} of {steps}: loss {loss.item():.3f}", flush=True)


def run(network: nn.Module, inputs: Tensor) -> Tensor:
    return network(inputs.contiguous(memory_format=torch.channels_last))


def wanted_maps(faces: list[Box]) -> Tensor:
    """The detector's five maps as they should be, with a bell around each centre in the first."""
    rows, columns = np.mgrid[: SCENE_SIZE[1] // STRIDE, : SCENE_SIZE[0] // STRIDE]
    maps = np.zeros((5, *rows.shape), np.float32)
    for face in faces:
        left, top, right, bottom = (side / STRIDE for side in face)
        across, down = (left + right) / 2 - columns - 0.5, (top + bottom) / 2 - rows - 0.5
        spread = max(0.55, 0.13 * min(right - left, bottom - top))
        bell = np.exp(-(across**2 + down**2) / (2 * spread**2))
        bell /= max(bell.max(), 0.3)
        is_nearest = bell > np.maximum(maps[0], 0.01)
        values = [bell, across, down, math.log(right - left), math.log(bottom - top)]
        for wanted, value in zip(maps, values, strict=True):
            np.copyto(wanted, value, where=is_nearest)
    return torch.from_numpy(maps).half()


def fit_detector(detector: Detector, scenes: list[Scene], steps: int, rate: float) -> None:
    targets = [wanted_maps(scene.faces) for scene in scenes]

    def batch_loss() -> Tensor:
        picked = torch.randint(len(scenes), (SCENES_IN_A_BATCH,)).tolist()
        pixels = torch.from_numpy(np.stack([scenes[at].pixels for at in picked]))
        wanted = torch.stack([targets[at] for at in picked]).float()
        maps, bell = run(detector, as_input(pixels)), wanted[:, 0]
        # This loss asks for the bell itself, and weighs the places that are furthest from it.
        misses = functional.binary_cross_entropy_with_logits(maps[:, 0], bell, reduction="none")
        centres = (misses * (maps[:, 0].sigmoid() - bell) ** 2).sum()
        errors = (maps[:, 1:] - wanted[:, 1:]).abs()
        boxes = ((errors[:, :2].sum(1) + 4 * errors[:, 2:].sum(1)) * bell * (bell > 0.2)).sum()
        return (4 * centres + 0.5 * boxes) / bell.sum().clamp(min=1)

    fit(detector, batch_loss, steps, rate)


def jittered(crops: Tensor) -> Tensor:
    """Cuts each stored crop as a slightly wrong box would, and shifts its colours."""
    count = len(crops)
    zoom = (1 + 2 * CROP_MARGIN) / (1 + 2 * STORED_CROP_MARGIN)
    warp = zoom * torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor(
        [[0.05, 0.02, 0.05], [0.015, 0.06, 0.06]]
    )
    grid = functional.affine_grid(warp, [count, 3, CROP_SIZE[1], CROP_SIZE[0]], align_corners=False)
    cut = functional.grid_sample(crops, grid, padding_mode="border", align_corners=False)
    contrast = 1 + 0.12 * torch.randn(count, 1, 1, 1)
    return cut * contrast + 0.025 * torch.randn(count, 3, 1, 1) + 0.04 * torch.randn(count, 1, 1, 1)


def fit_classifier(classifier: Classifier, scenes: list[Scene], steps: int, rate: float) -> None:
    crops = [crop for scene in scenes for crop in scene.crops]

    def batch_loss() -> Tensor:
        picked = [crops[at] for at in torch.randint(len(crops), (CROPS_IN_A_BATCH,)).tolist()]
        pixels = torch.from_numpy(np.stack([crop.pixels for crop in picked]))
        logits = run(classifier, jittered(as_input(pixels)))
        labels = torch.tensor([crop.label for crop in picked])
        sideways = torch.tensor([float(crop.is_sideways) for crop in picked])
        tile_loss = functional.cross_entropy(logits[:, :-1], labels, label_smoothing=0.01)
        return tile_loss + 0.3 * functional.binary_cross_entropy_with_logits(logits[:, -1], sideways)

    fit(classifier, batch_loss, steps, rate)
