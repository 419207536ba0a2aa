"""The sections of a review's summary, and which change belongs in which."""

from __future__ import annotations

from enum import Enum

from opencode_report.enums import ChangeKind, ChangeSubject
from opencode_report.loaders.opencode.config_keys import KeyImpact
from opencode_report.review.input_files import InputRole
from opencode_report.review.items import ReviewItem


class Topic(Enum):
    """The title of each section, most dangerous first."""

    STARTUP = "Start-up"
    WIDENED = "Permissions that widen"
    CODE = "Code that runs"
    DATA = "Models and where data goes"
    PERMISSION_SETTINGS = "Permission settings"
    OTHER_SETTINGS = "Other settings"
    CHECK_SETTINGS = "Settings of this check"
    SUBMODULES = "Submodules with agent files"
    NEW_FINDINGS = "New findings"
    INSTRUCTIONS = "Instructions"
    SKILLS = "Skills"
    AGENTS = "Agents"
    COMMANDS = "Commands"
    FILES = "Other files that the agent may read"
    TOKENS = "Token cost"
    NARROWED = "Permissions that narrow"
    REACH = "Other tools"
    FIXED_FINDINGS = "Fixed findings"


RISKY_TOPICS = list(Topic)[: list(Topic).index(Topic.INSTRUCTIONS)]
TEXT_TOPICS: dict[str, Topic] = {
    ChangeSubject.INSTRUCTION: Topic.INSTRUCTIONS,
    ChangeSubject.SKILL: Topic.SKILLS,
    ChangeSubject.AGENT: Topic.AGENTS,
    ChangeSubject.COMMAND: Topic.COMMANDS,
}
_BY_SUBJECT: dict[str, Topic] = {
    **TEXT_TOPICS,
    ChangeSubject.MODEL: Topic.DATA,
    ChangeSubject.PROVIDER: Topic.DATA,
    ChangeSubject.SETTINGS: Topic.CHECK_SETTINGS,
    ChangeSubject.SUBMODULE: Topic.SUBMODULES,
    ChangeSubject.REACH: Topic.REACH,
}
_BY_IMPACT = {
    KeyImpact.PERMISSIONS: Topic.PERMISSION_SETTINGS,
    KeyImpact.RUNS_CODE: Topic.CODE,
    KeyImpact.SENDS_DATA: Topic.DATA,
}
_BY_ROLE = {InputRole.CODE: Topic.CODE, InputRole.CONFIG: Topic.OTHER_SETTINGS, InputRole.PROMPT: Topic.INSTRUCTIONS}


def get_topic(item: ReviewItem) -> Topic:
    """Return the section for `item`. Any subject that is not listed is an extension."""
    delta = item.delta
    if delta.kind == ChangeSubject.PERMISSION:
        return Topic.NARROWED if delta.change == ChangeKind.NARROWED else Topic.WIDENED
    if delta.kind == ChangeSubject.CONFIG:
        return _BY_IMPACT.get(item.impact, Topic.OTHER_SETTINGS)
    if delta.kind == ChangeSubject.FILE and item.file:
        return _BY_ROLE.get(item.file.use.role, Topic.FILES)
    return _BY_SUBJECT.get(delta.kind, Topic.CODE)
