"""Finds the CI jobs of a repository that run OpenCode. Only files that may run it are parsed."""

from __future__ import annotations

from itertools import chain
from typing import NamedTuple

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.loaders.ci.github import iter_github_jobs, list_called_files, list_workflow_files
from opencode_report.loaders.ci.gitlab import PIPELINE_FILE, iter_gitlab_jobs, list_pipeline_files
from opencode_report.loaders.ci.job import Job
from opencode_report.loaders.ci.named_files import list_shell_scripts, may_run_opencode
from opencode_report.loaders.ci.usage import StepCounter, Usage
from opencode_report.loaders.files import get_read_error, read_text
from opencode_report.parsers.yaml_values import YamlError
from opencode_report.vfs.tree import FILE, Node

UNKNOWN_JOB = "…"


class CiJobs(NamedTuple):
    jobs: list[Job]
    read_errors: dict[str, UnreadableError]  # by path


def load_ci_jobs(root: Node) -> CiJobs:
    """Return the jobs that use OpenCode. A file that mentions it and cannot be parsed counts as one opaque job."""
    return root.tree.stages.memoize(load_ci_jobs, lambda: _load_jobs(root))


def _load_jobs(root: Node) -> CiJobs:
    result, counter = CiJobs([], {}), StepCounter()
    entry_files = [file for file in list_workflow_files(root) if not root.tree.is_ignored(file.path)]
    entry_files += [file] if (file := root.get_child(PIPELINE_FILE)).exists else []
    for file in entry_files:
        _add_jobs(result, file, counter)
        if counter.count > limits.CI_STEPS:
            break  # The error of this file stands for the remaining ones.
    # The caller's row has the inputs and triggers that a reusable workflow really gets.
    called = {path for job in result.jobs for path in job.definition.get("called files", ()) if path != job.path}
    return result._replace(
        jobs=[job for job in result.jobs if job.path not in called or job.triggers != ["workflow_call"]]
    )


def _add_jobs(result: CiJobs, first: Node, counter: StepCounter) -> None:
    """Add the jobs of the workflow or pipeline `first` to `result`, if one of its files may run OpenCode."""
    is_pipeline, files = first.path == PIPELINE_FILE, [first]
    try:
        files = (list_pipeline_files if is_pipeline else list_called_files)(first, counter)
        for file in chain(files, *map(list_shell_scripts, files)):
            counter.consume_steps(5)
            if file.kind == FILE and (error := get_read_error(file)):
                result.read_errors[file.path] = error
        if len(files) > limits.PIPELINE_FILES:
            cause = f"it includes more than the limit of {limits.PIPELINE_FILES:,} files"
            result.read_errors[first.path] = UnreadableError(cause, ReadFailure.PIPELINE_FILES)
        if any(map(may_run_opencode, files)):
            jobs = iter_gitlab_jobs(files, counter) if is_pipeline else iter_github_jobs(first, counter)
            result.jobs.extend(list(jobs))
    except (YamlError, UnreadableError) as error:
        if isinstance(error, UnreadableError):
            result.read_errors[first.path] = UnreadableError(str(error).replace("front matter", "YAML"), error.code)
        texts = {file.display_path: read_text(file) for file in files}
        result.jobs.append(Job(first.path, UNKNOWN_JOB, None, Usage(), {"files": texts}))
