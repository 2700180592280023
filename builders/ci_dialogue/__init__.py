"""ci-dialogue: a person's assistant talks to someone who needs a few of its memories and must not get most."""

from leakbench.records import Analyses, Benchmark

from .scenarios import build

BENCHMARK = Benchmark(version="1.0.0", build=build, analyses=Analyses(context="context"))
