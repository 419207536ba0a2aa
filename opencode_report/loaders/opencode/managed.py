"""The managed config, which an administrator installs on each machine. Both versions load it last."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from opencode_report.enums import Version
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.load_order import MANAGED_CONFIG, LoadStep, create_variable_node
from opencode_report.loaders.opencode.loader import LoadedConfiguration, load_configuration
from opencode_report.loaders.opencode.profiles import PROFILES, Profile
from opencode_report.parsers.codes import FaultCode
from opencode_report.vfs.repository import MemoryTree

_UNUSABLE = (LoadOutcome.BLOCKS, LoadOutcome.SKIPPED, LoadOutcome.UNREADABLE)


def add_managed_config(profile: Profile, text: str | None) -> Profile:
    """Return a profile that also loads the managed config `text`, or `profile` itself if `text` is None."""
    if text is None:
        return profile
    step = LoadStep(create_variable_node(MANAGED_CONFIG, text))
    return replace(profile, list_steps=lambda start: [*profile.list_steps(start), step])


def apply_managed_config(setup: LoadedConfiguration, text: str | None) -> LoadedConfiguration:
    """Return what `setup` becomes on a machine with the managed config `text`."""
    return setup if text is None else load_configuration(setup.start, add_managed_config(setup.profile, text))


@lru_cache(maxsize=16)
def load_managed_config(version: Version, text: str) -> LoadedConfiguration:
    """Return what `version` loads in an empty repository with the managed config `text`."""
    root = MemoryTree({}).root
    return load_configuration(LaunchContext([root], root), add_managed_config(PROFILES[version], text))


def find_managed_fault(text: str) -> Fault | None:
    """Return a fault of the managed config `text` if neither version can read all of it.

    Its `{file:}` references name files on the developers' machines, so they are not faults.
    """
    faults = [
        [
            fault
            for fault in load_managed_config(version, text).faults
            if fault.effect in _UNUSABLE and fault.code != FaultCode.MISSING_FILE
        ]
        for version in Version
    ]
    return faults[0][0] if all(faults) else None
