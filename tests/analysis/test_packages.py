"""A package loads only the root's skills that can make a difference there, and that changes no row."""

from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.repository import analyze_repository
from opencode_report.loaders.opencode.definitions.ancestor_skills import AncestorSkillIndex
from opencode_report.loaders.opencode.profiles import V1, V2
from opencode_report.vfs.repository import MemoryTree
from tests.helpers import build_markdown, build_skill

NAMES = st.sampled_from("abcd")
PREFIXES = st.sampled_from(["", "", "p/", "p/q/"])
SKILLS = st.tuples(
    st.builds(
        "{}{}/{}{}".format,
        PREFIXES,
        st.sampled_from([".claude/skills", ".agents/skills", ".opencode/skills"]),
        NAMES,
        st.sampled_from(["/SKILL.md", "/SKILL.md", ".md"]),
    ),
    st.builds(build_skill, NAMES, st.sampled_from(["One.", "Two."]))
    | st.just(build_markdown("name: a\ndescription: a: b")),
)
COMMANDS = st.tuples(st.builds("{}.opencode/commands/{}.md".format, PREFIXES, NAMES), st.just("Run it.\n"))


def analyze_files(files, profile):
    return analyze_repository(MemoryTree(files), [], None, profile, Exclusions([]), with_comparisons=True)


@given(st.lists(SKILLS | COMMANDS, min_size=6, max_size=14).map(dict), st.sampled_from([V1, V2]))
def test_skill_selection_gives_same_rows_as_full_load(files, profile):
    with patch.object(AncestorSkillIndex, "select", return_value={}):
        expected = analyze_files(files, profile).tables
    assert analyze_files(files, profile).tables == expected


def test_definition_count_is_linear_in_skills_and_packages():
    files = {f".opencode/skills/s{n}/SKILL.md": build_skill(f"s{n}") for n in range(40)}
    files |= {f"p{n}/.claude/skills/own/SKILL.md": build_skill(f"s{n}") for n in range(40)}
    result = analyze_files(files, V1)
    assert sum(len(setup.definitions) for setup in result.setups.values()) == 40 + 40 * 2
    assert len(result.tables.shadowing) == 40
