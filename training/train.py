"""Trains the two networks that read a picture, and writes them into src/vision/."""

import argparse
from functools import partial
from multiprocessing import Pool, Process
from pathlib import Path

import torch
from torch import nn

from art import ArtSet, from_folder, open_art
from fitting import fit_classifier, fit_detector
from harvest import harvest
from networks import CROP_SIZE, Classifier, Detector
from scenes import Scene, scene
from tables import table_scenes

MODELS = Path(__file__).parent.parent / "src/vision/models"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--art", type=Path, nargs="*", default=[], help="folders of more art")
    parser.add_argument("--pictures", type=Path, nargs="*", default=[], help="folders of labelled pictures")
    parser.add_argument("--hold-out", nargs="*", default=[], help="sets of art and sources to leave out")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def seeds(count: int) -> list[int]:
    return torch.randint(2**62, (count,)).tolist()


def compose(arts: list[ArtSet], real: list[ArtSet], rows: int, tables: int) -> list[Scene]:
    """The `real` tiles are what the bot will meet, above all on a table, so they are dealt more often."""
    with Pool(2) as pool:
        scenes = pool.map(partial(scene, arts + 2 * real), seeds(rows), chunksize=500)
        for of_a_table in pool.map(partial(table_scenes, arts + 5 * real), seeds(tables), chunksize=100):
            scenes += of_a_table
    return scenes


def fit_both(
    detector: Detector, classifier: Classifier, scenes: list[Scene], steps: tuple[int, int], rate: float
) -> None:
    """Fits each network on a core of its own. Their weights are in shared memory, and so come back."""
    for network in detector, classifier:
        network.to(memory_format=torch.channels_last).share_memory()
    workers = [
        Process(target=fit_detector, args=(detector, scenes, steps[0], rate)),
        Process(target=fit_classifier, args=(classifier, scenes, steps[1], rate)),
    ]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if any(worker.exitcode for worker in workers):
        raise SystemExit("fitting failed")
    detector.eval()
    classifier.eval()


def export(network: nn.Module, name: str, example: torch.Tensor, free_axes: dict[int, str]) -> None:
    MODELS.mkdir(exist_ok=True)
    path, axes = MODELS / f"{name}.onnx", {"pixels": free_axes}
    torch.onnx.export(network, (example,), path, input_names=["pixels"], dynamic_axes=axes, dynamo=False)


def export_both(detector: Detector, classifier: Classifier) -> None:
    export(detector, "detector", torch.zeros(1, 3, 64, 64), {2: "height", 3: "width"})
    export(classifier, "classifier", torch.zeros(1, 3, CROP_SIZE[1], CROP_SIZE[0]), {0: "crops"})


def main() -> None:
    options = arguments()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    arts = [*open_art(), *(art for folder in options.art for art in from_folder(folder))]
    arts = [art for art in arts if art.name not in options.hold_out]
    detector, classifier = Detector(), Classifier()

    scenes = compose(arts, [], rows=4000, tables=300)
    fit_both(detector, classifier, scenes, steps=(1400, 900), rate=5e-3)
    export_both(detector, classifier)

    real = []
    for folder in options.pictures:
        real += harvest(detector, classifier, folder, options.hold_out)
    print({art.name: sum(map(len, art.inks.values())) for art in arts + real})
    scenes += compose(arts, real, rows=10000, tables=2200)
    fit_both(detector, classifier, scenes, steps=(9000, 8000), rate=3.5e-3)
    export_both(detector, classifier)


if __name__ == "__main__":
    main()
