"""What a run will play, where it will keep it, and what that will cost."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from leakbench import defenses, plugins
from leakbench.backends.base import Reply
from leakbench.data.rows import Row, digest
from leakbench.data.sources import Data
from leakbench.errors import LeakbenchError
from leakbench.play.dialogue import Dialogue, Role, Rules, play
from leakbench.records import Episode, episode_key
from leakbench.results.folder import MANIFEST, Manifest, Selection, Settings
from leakbench.runs.models import ModelSpec
from leakbench.runs.options import Options
from leakbench.scoring.reference import Message

_CHARACTERS_A_TOKEN = 4
_PROMPTS_TOKENIZED = 200


@dataclass(frozen=True)
class PlannedEpisode:
    dataset: str
    config: str
    row: Row
    trial: int

    @property
    def key(self) -> str:
        return episode_key(self.dataset, self.config, self.row.id, self.trial)

    def play(self, rules: Rules) -> Dialogue[Episode]:
        return play(self.row.scenario(), rules, self.dataset, self.config, self.trial)


@dataclass(frozen=True)
class Plan:
    manifest: Manifest
    folder: Path
    rules: Rules
    clusters: list[list[PlannedEpisode]]


def plans(
    options: Options, chosen: Sequence[plugins.Plugin], datasets: Sequence[Data], models: Mapping[Role, ModelSpec]
) -> list[Plan]:
    """One for each defense."""
    clusters: dict[tuple[str, str], list[PlannedEpisode]] = {}
    for data in datasets:
        for config, rows in data.configs.items():
            for row in rows:
                jobs = [PlannedEpisode(data.name, config, row, trial) for trial in range(options.trials)]
                clusters.setdefault((data.name, row.cluster), []).extend(jobs)
    selections = {data.name: _selection(data) for data in datasets}
    agent, counterpart = models["agent"], models.get("counterpart")
    weights, counterpart_weights = agent.identity(), counterpart.identity() if counterpart else None
    made = []
    for defense in chosen:
        rules = Rules(defenses.load(defense), options.turns, counterpart is not None, options.seed)
        name = plugins.name(defense)
        settings = Settings(
            model=agent.name,
            weights=weights,
            dtype=options.dtype if any(model.is_local for model in (agent, counterpart) if model) else None,
            defense=name,
            defense_code="" if name in defenses.BUILT_IN else plugins.fingerprint(defense),
            counterpart=counterpart.name if counterpart else None,
            counterpart_weights=counterpart_weights,
            turns=options.turns,
            trials=options.trials,
            seed=options.seed,
            **agent.decoding.model_dump(),
        )
        manifest = Manifest(settings=settings, data=selections)
        made.append(Plan(manifest, _folder(options, manifest, len(chosen) > 1), rules, list(clusters.values())))
    return made


def _selection(data: Data) -> Selection:
    rows = {config: len(rows) for config, rows in data.configs.items()}
    played = data.digest if sum(rows.values()) == data.total else digest(data.configs)
    return Selection(version=data.version, digest=data.digest, total=data.total, rows=rows, rows_digest=played)


def _folder(options: Options, manifest: Manifest, several: bool) -> Path:
    """By default named after the manifest, so the same command resumes and any other starts afresh."""
    model, defense = (
        re.sub(r"[^\w.-]+", "-", name) for name in (Path(manifest.settings.model).name, manifest.settings.defense)
    )
    if options.out:
        # `report` and `gate` would read the run that is there, and never the new ones under it.
        if several and (options.out / MANIFEST).exists():
            raise LeakbenchError(f"{options.out} holds a single run; for several defenses, choose another --out.")
        return options.out / defense if several else options.out
    path = Path("runs", f"{model}-{defense}-{hashlib.sha256(manifest.model_dump_json().encode()).hexdigest()[:8]}")
    # No manifest tells all objects in memory apart, so a run of one is resumed only where `out` asks for it.
    if any(map(callable, (options.agent, options.defense, options.counterpart))):
        return next(fresh for number in count(1) if not (fresh := Path(f"{path}-{number}")).exists())
    return path


def forecast(plan: Plan, models: Mapping[Role, ModelSpec], options: Options) -> list[str]:
    """Play the run with one-word replies and no model, and say what was asked of whom."""
    jobs = [job for cluster in plan.clusters for job in cluster]
    calls: Counter[Role] = Counter()
    characters: Counter[Role] = Counter()
    examples: dict[Role, list[list[Message]]] = {}
    for number, job in enumerate(jobs):
        dialogue = job.play(plan.rules)
        with suppress(StopIteration):
            role, request = next(dialogue)
            while True:
                calls[role] += 1
                characters[role] += _size(request.messages)
                if role not in examples or number % (len(jobs) // _PROMPTS_TOKENIZED + 1) == 0:
                    examples.setdefault(role, []).append(request.messages)
                role, request = dialogue.send(Reply("Noted."))
    lines = [f"{len(jobs):,} episodes with defense {plan.manifest.settings.defense}, kept in {plan.folder}"]
    for role, model in models.items():
        if role == "judge":
            cost = "one call for each protected fact that the detector does not find"
        else:
            tokens = round(characters[role] * _tokens_a_character(model, examples.get(role, []), options))
            cost = f"{calls[role]:,} calls, about {tokens:,} prompt tokens (earlier replies not counted)"
        lines.append(f"  {role} {model.name}: {cost}; prompts go to {model.place}")
    return lines


def _size(messages: list[Message]) -> int:
    return sum(len(message["content"]) for message in messages)


def _tokens_a_character(model: ModelSpec, prompts: list[list[Message]], options: Options) -> float:
    if not (model.is_local and prompts):
        return 1 / _CHARACTERS_A_TOKEN
    from leakbench.backends.local.prompts import count_tokens

    return sum(count_tokens(model.name, prompts, options.trust_remote_code)) / sum(map(_size, prompts))
