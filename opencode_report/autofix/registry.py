"""Every fixer, by the id of the rule or goal that it serves."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.safety import assess_fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import ContentRelation, Kind
from opencode_report.errors import RepositoryError, UnreadableError
from opencode_report.messages import Message, public
from opencode_report.rules.goals import GOAL_FIXERS
from opencode_report.rules.registry import RULES
from opencode_report.vfs.edits import EditError, Replace, iter_edited_paths

FIXERS = {rule.id: rule.fixers for rule in RULES.values() if rule.fixers} | GOAL_FIXERS


class Candidate(NamedTuple):
    """A fixer's answer. `fix` is None if it has no further fix."""

    fix: Fix | None
    rejection: str | None = None  # Why the fix is withheld, as a clause that can follow "because".


def find_candidate(state: RepositoryState, diagnostic: Diagnostic, index: int) -> Candidate:
    """Return the fix at `index` among those for `diagnostic`, with its advice set and its safety assessed."""
    if diagnostic.path.startswith(("../", "~/")):
        return Candidate(None)
    fixes = (fix for propose in FIXERS.get(diagnostic.rule, ()) for fix in propose(diagnostic, state))
    fix = None
    try:
        if fix := next(islice(fixes, index, None), None):
            edits = [*fix.edits, *_mirror_edits(fix, diagnostic, state)]
            fix = fix._replace(edits=edits, advice=fix.advice or diagnostic.advice)
        return Candidate(fix and assess_fix(fix, state))
    except EditError as error:
        return Candidate(fix, error.args[0])
    except UnreadableError as error:
        return Candidate(fix, Message("a file cannot be read: {error}", error=str(error)))
    except RepositoryError:
        raise
    except Exception as error:  # A bug in one fixer must not cost the other diagnostics their fixes.
        logging.getLogger(__name__).exception("The fixer of %s failed on %s.", diagnostic.rule, diagnostic.path)
        return Candidate(
            None, Message("its fixer failed with {error}, which is a bug", error=public(type(error).__name__))
        )


def _mirror_edits(fix: Fix, diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Replace]:
    """Yield the replacements of `fix` for each identical agent or command that has no such diagnostic of its own.

    V1 may load either copy, so they must stay identical.
    """
    rows = (row for row in state.tables.shadowing if row.kind in (Kind.AGENT, Kind.COMMAND))
    pairs = {(row.winner, row.loser) for row in rows if row.relation == ContentRelation.IDENTICAL}
    if not pairs or not all(isinstance(edit, Replace) for edit in fix.edits):
        return
    handled = {other.path for other in state.inspection.diagnostics if other.rule == diagnostic.rule}
    handled.update(iter_edited_paths(fix.edits))
    for winner, loser in sorted(pairs):
        copy = state.get_node(loser).real
        edits = [edit for edit in fix.edits if isinstance(edit, Replace) and edit.path == winner]
        if edits and copy.tree is state.tree and copy.path not in handled and state.read(loser) == state.read(winner):
            handled.add(copy.path)
            yield from (edit._replace(path=copy.path) for edit in edits)
