"""Trains both adapters, and puts them into the package."""

import argparse
import shutil
from pathlib import Path

import torch

from leakbench.scoring.reader.adapters import FOLDER
from leakbench.scoring.reader.weights import CLASSIFIER, RANKER
from training import classifier, examples, ranker


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--checkpoints", type=Path, default=Path("build/reader"), help="default: %(default)s")
    checkpoints = parser.parse_args().checkpoints
    checkpoints.mkdir(parents=True, exist_ok=True)
    ranker_file, classifier_file = (checkpoints / f"{base.name}.safetensors" for base in (RANKER, CLASSIFIER))
    device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    labelled = examples.load()
    torch.manual_seed(0)
    vectors = ranker.train(labelled, ranker.EPOCHS, device, ranker_file)
    torch.manual_seed(0)
    classifier.train(labelled, vectors, classifier.EPOCHS, device, classifier_file)
    for file in (ranker_file, classifier_file):
        shutil.copy(file, FOLDER)


if __name__ == "__main__":
    main()
