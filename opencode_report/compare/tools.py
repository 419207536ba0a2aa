"""Compares what two tools load. A tool loads a text as the file itself, or through a symlink, a copy or an import."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.advice import get_advice
from opencode_report.compare.difference import LoadDifference
from opencode_report.compare.matching import Matcher, get_content_key, get_name_key, get_real_path_key, index_first
from opencode_report.enums import DifferenceKind, Kind, Reach
from opencode_report.loaders.other_tools.load_result import FileLoadResult, FileOutcome, ToolLoadResult
from opencode_report.messages import Message, public
from opencode_report.vfs.tree import Node

_OUTCOME_PHRASES = {
    FileOutcome.CUT: "cuts it",
    FileOutcome.OVER_LIMIT: "leaves it out",
    FileOutcome.REPLACED: "skips it",
    FileOutcome.DROPPED: "ignores it",
    FileOutcome.BLANK: "skips it",
    FileOutcome.ON_DEMAND: "does not send it at the start",
    FileOutcome.UNKNOWN: "may or may not get it,",
}


class LoadedContentIndex:
    """One tool's load results, in which the files that any tool finds can be looked up."""

    def __init__(self, loaded: ToolLoadResult) -> None:
        self.loaded, files = loaded, loaded.files
        self._files = Matcher(files)
        self._sent = Matcher(sorted((f for f in files if f.is_sent), key=lambda file: file.outcome == FileOutcome.CUT))
        self._usable = Matcher(file for file in files if file.outcome in (FileOutcome.SENT, FileOutcome.ON_DEMAND))

    def get_reach(self, file: FileLoadResult) -> Reach:
        """Return how much of the text of `file` this tool sends to the model."""
        match = self._sent.find(file, get_content_key)
        return Reach.NONE if not match else Reach.CUT if match.outcome == FileOutcome.CUT else Reach.FULL

    def get_result(self, kind: Kind, node: Node) -> FileLoadResult | None:
        """Return this tool's result for `node`, or None if the tool does not search there."""
        return self._files.lookup(get_real_path_key, (kind, node.real))

    def find_skill_by_name(self, skill: FileLoadResult) -> FileLoadResult | None:
        """Return this tool's skill whose name or directory name is either of those of `skill`, or None."""
        for key in ((skill.kind, skill.name), _get_directory_key(skill)) if skill.kind == Kind.SKILL else ():
            if match := self._usable.lookup(get_name_key, key) or self._usable.lookup(_get_directory_key, key):
                return match
        return None

    def explain_missing(self, file: FileLoadResult) -> Message:
        """Return a sentence that says why this tool does not send the whole text of `file`."""
        tool = public(self.loaded.tool.label)
        if result := self.get_result(file.kind, file.node):
            outcome = public(_OUTCOME_PHRASES[result.outcome])
            return Message("{tool} {outcome} because {reason}.", tool=tool, outcome=outcome, reason=result.reason)
        if skill := self.find_skill_by_name(file):
            return Message("{tool} reads `{path}` instead.", tool=tool, path=public(skill.node.display_path))
        return Message("{tool} does not look for this file.", tool=tool)


def _get_directory_key(skill: FileLoadResult) -> tuple[Kind, str]:
    return skill.kind, skill.node.directory.name


def compare_tools(before: ToolLoadResult, after: ToolLoadResult) -> Iterator[LoadDifference]:
    """Yield what is lost and gained by switching from the tool of `before` to that of `after`."""
    old, new = LoadedContentIndex(before), LoadedContentIndex(after)
    for source, target, change in ((old, new, DifferenceKind.LOST), (new, old, DifferenceKind.GAINED)):
        for file in index_first((file for file in source.loaded.files if file.is_sent), get_content_key).values():
            name = file.name if file.kind == Kind.SKILL else file.node.display_path
            difference = LoadDifference(file.kind, name, change, file.node, old.get_reach(file), new.get_reach(file))
            skill, is_lost = target.find_skill_by_name(file), change == DifferenceKind.LOST
            if target.get_reach(file) in (Reach.FULL, source.get_reach(file)):
                if is_lost and skill and skill.name != name:
                    yield difference._replace(change=DifferenceKind.RENAMED, before=name, after=skill.name)
            elif not (skill and skill.is_sent):
                result = new.get_result(file.kind, file.node)
                fix = get_advice(result.fault) if is_lost and result and result.fault else None
                yield difference._replace(reason=target.explain_missing(file), fix=fix)
            elif is_lost:
                yield difference._replace(
                    change=DifferenceKind.WINNER, before=file.node.display_path, after=skill.node.display_path
                )
