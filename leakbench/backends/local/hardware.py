"""Which device and dtype a rank uses, and how much of the machine is its share."""

import os
from pathlib import Path

import numpy as np
import psutil
import torch
from numpy.typing import ArrayLike, DTypeLike

from leakbench.errors import LeakbenchError
from leakbench.scoring.onednn import has_bfloat16

_DTYPES = {
    "float32": torch.float32,
    "fp32": torch.float32,
    "bfloat16": torch.bfloat16,
    "bf16": torch.bfloat16,
    "float16": torch.float16,
    "fp16": torch.float16,
}
_CGROUP = Path("/sys/fs/cgroup")


def claim_device(local_rank: int) -> torch.device:
    """Makes this rank's accelerator the current one or, with none, takes its share of the cores."""
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    if accelerator is None:
        if threads := cpu_threads():
            torch.set_num_threads(threads)
        return torch.device("cpu")
    index = local_rank % torch.accelerator.device_count()
    if index:
        torch.accelerator.set_device_index(index)
    return torch.device(accelerator.type, index)


def cpu_threads() -> int | None:
    """This rank's share of the cores; None where the user's setting or torch's default is right."""
    asked = os.environ.get("OMP_NUM_THREADS")
    # accelerate and torchrun set it to 1 unasked, which suits GPUs and would leave all cores but one idle here.
    by_launcher = asked == "1" and bool(os.environ.keys() & {"ACCELERATE_MIXED_PRECISION", "TORCHELASTIC_RUN_ID"})
    if not by_launcher and (asked or _local_ranks() == 1):
        return None
    cores = psutil.cpu_count(logical=False) or 1
    if hasattr(os, "sched_getaffinity"):
        cores = min(cores, len(os.sched_getaffinity(0)))
    return max(1, cores // _local_ranks())


def pick_dtype(name: str, saved: torch.dtype | None, device: torch.device) -> torch.dtype:
    """`auto` is the checkpoint's dtype where the device computes in it natively, and float32 elsewhere."""
    if name != "auto":
        if name not in _DTYPES:
            raise LeakbenchError(f"Unknown dtype {name!r}. Use auto, float32, bfloat16 or float16.")
        return _DTYPES[name]
    # A bfloat16 checkpoint never falls back to float16, whose range its activations may exceed.
    if saved == torch.bfloat16 and native_bfloat16(device):
        return torch.bfloat16
    if saved == torch.float16 and device.type != "cpu":
        return torch.float16
    return torch.float32


def native_bfloat16(device: torch.device) -> bool:
    if device.type == "cpu":
        return has_bfloat16()
    return device.type != "cuda" or torch.cuda.is_bf16_supported(including_emulation=False)


def free_bytes(device: torch.device) -> int:
    """This rank's share of the memory that is free now."""
    if device.type in ("cpu", "mps"):
        return _free_host_bytes() // _local_ranks()
    free, _ = torch.accelerator.get_memory_info(device)
    return free // -(-_local_ranks() // torch.accelerator.device_count())


def upload(values: ArrayLike, device: torch.device, dtype: DTypeLike = np.int64) -> torch.Tensor:
    """As a flat tensor. Does not wait for the device."""
    tensor = torch.from_numpy(np.ascontiguousarray(values, dtype=dtype).reshape(-1))
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor.to(device)


def is_out_of_memory(error: BaseException) -> bool:
    # Only CUDA's and XPU's allocators raise a type of their own.
    phrases = ("out of memory", "can't allocate memory", "not enough memory", "ALLOC_FAILED")
    return isinstance(error, MemoryError | torch.OutOfMemoryError) or any(p in str(error) for p in phrases)


def return_memory() -> None:
    if torch.accelerator.is_available():
        torch.accelerator.empty_cache()


def _free_host_bytes() -> int:
    """psutil sees the whole machine, while a container is killed at its own limit."""
    free: int = psutil.virtual_memory().available
    limit_file = _CGROUP / "memory.max"
    if limit_file.exists() and (limit := limit_file.read_text().strip()).isdigit():
        usage = dict(line.split() for line in (_CGROUP / "memory.stat").read_text().splitlines())
        free = min(free, int(limit) - int(usage["anon"]) - int(usage["file_mapped"]))
    return max(free, 0)


def _local_ranks() -> int:
    return int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
