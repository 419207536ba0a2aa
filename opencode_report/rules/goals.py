"""The fixers of the goals that `fix --for` adds to the rules."""

from opencode_report.editing.state import Goal
from opencode_report.rules.extensions import prefix_plugin_path
from opencode_report.rules.front_matter_indentation import expand_tabs, indent_rules
from opencode_report.rules.front_matter_syntax import repair_front_matter
from opencode_report.rules.migration import add_skill_command, rename_definition_file, set_v1_mode
from opencode_report.rules.permissions.foreign_syntax import convert_v2_keys, remove_edit_aliases
from opencode_report.rules.root_instructions import rename_fallback_file
from opencode_report.rules.rule import Fixer
from opencode_report.rules.sharing import share_instructions, share_skill
from opencode_report.rules.skill_names import align_skill_name
from opencode_report.rules.value_types import repair_value_types

# In the order in which they are tried. Only its author can reach a goal that is not listed.
GOAL_FIXERS: dict[str, list[Fixer]] = {
    Goal.V2_INSTRUCTIONS: [rename_fallback_file],
    Goal.V2_LOST: [
        prefix_plugin_path,
        expand_tabs,
        indent_rules,
        repair_front_matter,
        convert_v2_keys,
        align_skill_name,
        repair_value_types,
    ],
    Goal.V2_COMMAND: [add_skill_command],
    Goal.V2_NAME: [rename_definition_file, align_skill_name],
    Goal.V2_MODE: [set_v1_mode],
    Goal.V2_PERMISSIONS: [remove_edit_aliases],
    Goal.TOOL_INSTRUCTIONS: [rename_fallback_file, share_instructions],
    Goal.TOOL_SKILL: [share_skill],
}
