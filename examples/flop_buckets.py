"""Clusters the 1,286,792 classes of hands on the flop into buckets, for card abstraction.

    python examples/flop_buckets.py [BUCKETS]

Two hands are alike if their histograms of river equity are. The distance is that between their
cumulative histograms, which is close to the earth mover's distance, and lets k-means use means.
"""

import sys

import numpy as np
from numpy.typing import NDArray

import showdown

CLASSES = 1_286_792
BINS = 50


def class_histograms(flops: NDArray[np.int8]) -> tuple[NDArray[np.int64], NDArray[np.uint16]]:
    """The index and the histogram of each class of hands on these flops."""
    counts = showdown.histograms(flops, BINS)
    flop, hand = np.nonzero(counts.any(axis=-1))
    indices = showdown.canonical_index(showdown.HANDS[hand], flops[flop])
    indices, first = np.unique(indices, return_index=True)
    return indices, counts[flop[first], hand[first]]


def nearest(points: NDArray[np.float32], centres: NDArray[np.float32]) -> NDArray[np.intp]:
    found: NDArray[np.intp] = ((centres**2).sum(axis=1) - 2 * points @ centres.T).argmin(axis=1)
    return found


def cluster(histograms: NDArray[np.uint16], buckets: int) -> NDArray[np.intp]:
    """Each histogram's bucket, from 0 for the weakest. The centres are fitted to a sample."""
    random = np.random.default_rng(0)
    sample = histograms[random.integers(len(histograms), size=50_000)].cumsum(1, np.float32)
    centres = sample[:buckets].copy()
    for _ in range(20):
        members = nearest(sample, centres)
        for bucket in np.unique(members):
            centres[bucket] = sample[members == bucket].mean(axis=0)
    centres = centres[np.argsort(-centres.sum(axis=1))]
    parts = np.array_split(histograms, 100)
    return np.concatenate([nearest(part.cumsum(1, np.float32), centres) for part in parts])


def main() -> None:
    indices, histograms = class_histograms(showdown.boards(3)[0])
    table = np.empty(CLASSES, np.uint16)
    table[indices] = cluster(histograms, int(sys.argv[1]) if sys.argv[1:] else 200)
    np.save("flop_buckets.npy", table)
    for hand in ("QsQd", "AhKh", "8h6h", "4d3s"):
        print(f"{hand} on Qh7h2c is in bucket {table[showdown.canonical_index(hand, 'Qh7h2c')]}")


if __name__ == "__main__":
    main()
