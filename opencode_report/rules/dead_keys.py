"""Keys that OpenCode accepts, and that then fail or do nothing."""

from collections.abc import Iterator, Sequence

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Kind, RuleFamily, Severity, Status, Version
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.definitions.skills import parse_boolean
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.mcp.normalization import SHELL_VARIABLE
from opencode_report.loaders.opencode.models import ModelChoice, get_default_models
from opencode_report.loaders.opencode.schemas import V1_AGENT
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.rules import misspelt_keys
from opencode_report.rules.builders import report_cause, report_consequence
from opencode_report.rules.examples import AGENT_PATH, SKILL_PATH, build_markdown
from opencode_report.rules.rule import RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.utils.suggestions import find_typo_correction
from opencode_report.utils.text_format import truncate_text
from opencode_report.vfs.tree import Node

ORDER = 300
_MANUAL = {
    SKILL_PATH: build_markdown("name: deploy\ndescription: Use before a release.\ndisable-model-invocation: true")
}
_USE_ENV = Message("Write the variable as `{{env:NAME}}`.")
_BODY_KEYS = {Kind.AGENT: ("prompt", "system"), Kind.COMMAND: ("template", "prompt")}
# Model options that authors do mean to send to the provider.
_PROVIDER_OPTIONS = frozenset(
    {
        *("reasoning", "reasoningeffort", "reasoningsummary", "textverbosity", "verbosity", "effort", "include"),
        *("thinking", "thinkingconfig", "thinkingbudget", "enablethinking", "chattemplatekwargs", "provider"),
        *("maxtokens", "maxoutputtokens", "maxcompletiontokens", "topk", "minp", "seed", "stop", "store", "user"),
        *("frequencypenalty", "presencepenalty", "repetitionpenalty", "servicetier", "paralleltoolcalls"),
        *("promptcachekey", "responseformat", "safetysettings"),
    }
)
_REPORTED_ELSEWHERE = ("permissions", "disabled", "system")
_EQUIVALENT_KEYS = {
    "maxTurns": "steps",
    **dict.fromkeys(("allowedTools", "allowed-tools", "disallowedTools", "permissionMode"), "permission"),
}
_MAX_SUGGESTIONS = 20


@rule(
    id="model-without-provider",
    severity=Severity.ERROR,
    title="A model has no provider",
    family=RuleFamily.LOADING,
    versions=[Version.V1],
    scope=RuleScope.SETUP,
    advice="Write it as `provider/model`, or remove the key.",
    fires={AGENT_PATH: build_markdown("model: sonnet")},
    quiet={AGENT_PATH: build_markdown("model: anthropic/claude-sonnet-4-5")},
)
def check_model_provider(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic[ModelChoice]]:
    """V1 takes a name such as `sonnet` or `inherit` for a provider with no model, and each request to it fails.

    If a plugin replaces such names with real models, suppress this rule.
    """
    for choice in setup.list_models():
        if not _is_small_model(choice) and (fault := _check_model(choice.model, choice.line, choice.entry)):
            one, many = "Requests fail for this {kind}", "Requests fail for {n} {kind}s"
            if choice.kind == Kind.CONFIG:
                one, many = "Requests to the default model fail", "Requests fail for {n} default models"
            fault = fault.locate(LoadOutcome.NO_PROVIDER, choice.node, choice.kind)
            yield report_consequence(fault, one, many).with_data(choice)


@check_model_provider.fixer
def remove_model(diagnostic: Diagnostic[ModelChoice], state: RepositoryState) -> Iterator[Fix]:
    """Remove the key. That is safe only for `inherit`, which is what OpenCode does without it."""
    editor, choice = state.open_editor(diagnostic.path), diagnostic.data
    if editor.get(choice.key) != choice.model:  # A `{file:}` reference supplies the value.
        return
    edits = [editor.remove(choice.key).to_edit()]
    if choice.model == "inherit":
        yield Fix(edits, Message("Remove `model`."))
    else:
        guess = Message("it drops the choice of a model, so that the default model is used")
        yield Fix(edits, Message("Remove `model`, or write it as `provider/model`."), guess)


def _check_model(model: object, line: int, entry: str = "") -> Fault | None:
    """Return a fault if `model` is a string that is not in the form `provider/model`."""
    if not model or not isinstance(model, str) or UNRESOLVED_VARIABLE.search(model) or all(model.partition("/")):
        return None
    if model in ("inherit", "default"):
        advice = Message("Remove the key. OpenCode then uses the model that is already chosen.")
    else:
        advice = Message("Write it as `provider/model`, as `opencode models` lists it, or remove the key.")
    name = (
        Message("the model") if " " in model else Message("the model `{name}`", name=public(truncate_text(model, 60)))
    )
    return Fault(
        "model", Message("{name} is not in the form `provider/model`", name=name), line, entry=entry, advice=advice
    )


def _is_small_model(choice: ModelChoice) -> bool:
    """Return whether `choice` is `small_model`, which OpenCode skips if it cannot find it."""
    return choice.key == ("small_model",)


def _select_effective(setup: LoadedConfiguration, *kinds: Kind) -> Iterator[Definition]:
    """Yield the definitions of `kinds` that load as written."""
    definitions = (found for found in setup.definitions if found.kind in kinds and not found.fault)
    return (found for found in definitions if found.status in (Status.LOADED, Status.MERGED))


@rule(
    id="prompt-ignored",
    severity=Severity.WARNING,
    title="A prompt in the front matter is ignored",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    advice="Move the text below the front matter.",
    fires={AGENT_PATH: "---\nprompt: Review the change.\n---\n"},
    quiet={AGENT_PATH: build_markdown("mode: subagent", "Review the change.")},
)
def check_prompt_ignored(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """In a Markdown file the body is the prompt, even when it is empty. The model never sees the key's text."""
    for found in _select_effective(setup, *_BODY_KEYS):
        for key in filter(found.raw_values.get, _BODY_KEYS[found.kind] if found.document else ()):
            cause = Message(
                "`{key}` in the front matter is never used, because the text below the front matter replaces it",
                key=public(key),
            )
            advice = Message("Move the text below the front matter, and remove `{key}`.", key=public(key))
            if str(found.raw_values[key]).startswith("{file:"):  # Only a config expands that.
                advice = Message(
                    "Copy the text of the file that `{key}` names to below the front matter, and remove `{key}`.",
                    key=public(key),
                )
            fault = Fault(key, cause, found.get_line(key), advice=advice).locate(
                LoadOutcome.PROMPT_LOST, found.node, found.kind
            )
            yield report_cause(fault, f"{{n}} {found.kind}s have a prompt in their front matter that is never used.")


@check_prompt_ignored.fixer
def move_prompt_to_body(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Make the key's text the body, unless the file has a body or the text is a `{file:}` reference."""
    found, editor = state.find_definition(diagnostic), state.open_front_matter(diagnostic.path)
    if found and found[0].document and not found[0].document.body.strip():
        for key in _BODY_KEYS[found[0].kind]:
            if isinstance(text := editor.get((key,)), str) and text.strip() and not text.startswith("{file:"):
                editor.remove((key,))
                editor.text = editor.newline.join([editor.text.rstrip(), *text.strip().split("\n"), ""])
                yield Fix([editor.to_edit()])
                return


@rule(
    id="variable-not-expanded",
    severity=Severity.WARNING,
    title="A provider's credential uses a shell variable",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    advice=_USE_ENV,
    fires={"opencode.json": '{"provider": {"acme": {"options": {"apiKey": "${ACME_KEY}"}}}}\n'},
    quiet={"opencode.json": '{"provider": {"acme": {"options": {"apiKey": "{env:ACME_KEY}"}}}}\n'},
)
def check_variable_expansion(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode sends `${NAME}` or `$NAME` in a provider's `apiKey` or `headers` as text, so signing in fails."""
    for config in setup.configs:
        for name, provider in config.get_section("provider").items():
            options = provider.get("options") if isinstance(provider, dict) else None
            for key in ("apiKey", "headers") if isinstance(options, dict) else ():  # V1 expands `baseURL`.
                value = provider["options"].get(key)
                if any(SHELL_VARIABLE.search(str(v)) for v in (value.values() if isinstance(value, dict) else [value])):
                    cause = Message(
                        "OpenCode does not expand a `$` variable in `{key}`, and sends it to `{name}` as it is written",
                        key=public(key),
                        name=name,
                    )
                    line = config.get_line(("provider", name, "options", key))
                    fault = Fault(f"provider:{name}", cause, line, advice=_USE_ENV)
                    fault = fault.locate(LoadOutcome.LITERAL_VARIABLE, config.node)
                    yield report_cause(fault, "{n} provider credentials use a variable that is not expanded.")


@rule(
    id="key-ignored",
    severity=Severity.NOTE,
    title="A key has no effect",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    advice="Use the setting that the finding names, or remove the key.",
    fires=_MANUAL,
    quiet=_MANUAL | {"opencode.json": '{"permission": {"skill": {"deploy": "deny"}}}\n'},
)
def check_key_ignored(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode loads the file, and then behaves as if the key were not there."""
    find_version_keys = _find_manual_skills if setup.profile.version == Version.V1 else _find_ignored_models
    for node, kind, fault in (*_find_ignored_config_keys(setup), *find_version_keys(setup)):
        yield report_cause(fault.locate(LoadOutcome.IGNORED_KEY, node, kind), f"A key has no effect in {{n}} {kind}s.")


def _find_ignored_config_keys(setup: LoadedConfiguration) -> Iterator[tuple[Node, Kind, Fault]]:
    for config in setup.configs:
        for key, intended in misspelt_keys.find_misspelt_keys(config):
            cause = Message("OpenCode ignores the unknown key `{key}`", key=key)
            advice = Message("Write `{intended}` instead of `{key}`.", intended=public(intended), key=key)
            yield config.node, Kind.CONFIG, Fault("misspelt", cause, config.get_line((key,)), advice=advice)
    for choice in get_default_models(setup.configs).values():
        if _is_small_model(choice) and (fault := _check_model(choice.model, choice.line)):
            yield choice.node, choice.kind, fault


def _find_manual_skills(setup: LoadedConfiguration) -> Iterator[tuple[Node, Kind, Fault]]:
    key = "disable-model-invocation"
    for skill in _select_effective(setup, Kind.SKILL):
        if skill.is_advertised and key in skill.raw_values and parse_boolean(skill.raw_values[key]):
            cause = Message("V1 ignores `{key}`, so the model can still load the skill by itself", key=public(key))
            advice = Message(
                'Add `"permission": {{"skill": {{"{name}": "deny"}}}}` to `opencode.json`. The slash command stays.',
                name=public(skill.name),
            )
            yield skill.node, Kind.SKILL, Fault(key, cause, skill.get_line(key), advice=advice)


def _find_ignored_models(setup: LoadedConfiguration) -> Iterator[tuple[Node, Kind, Fault]]:
    """Yield each model without a provider that V2 accepts and replaces with the default model."""
    for found in _select_effective(setup, Kind.AGENT, Kind.COMMAND):
        if "model" in found.raw_values and (fault := _check_model(found.raw_values["model"], found.get_line("model"))):
            yield found.node, found.kind, fault


@rule(
    id="unknown-key",
    severity=Severity.NOTE,
    title="An agent's unknown keys are sent to the provider",
    family=RuleFamily.LOADING,
    versions=[Version.V1],
    scope=RuleScope.SETUP,
    advice="Remove any key that the provider does not need.",
    fires={AGENT_PATH: build_markdown("owner: docs-team")},
    quiet={AGENT_PATH: build_markdown("reasoningEffort: high")},
)
def check_unknown_key(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """V1 passes every key that it does not know to the provider as a model option. A strict provider may refuse it."""
    for agent in (agent for agent in _select_effective(setup, Kind.AGENT) if agent.key[0] != "agents"):
        reported = misspelt_keys.list_keys_with_lost_restrictions(agent)
        if keys := tuple(key for key in map(str, agent.raw_values) if not _is_known_key(key) and key not in reported):
            names = join_with_conjunction(Message("`{key}`", key=truncate_text(key, 40)) for key in keys)
            noun = public("values" if keys[1:] else "value")
            cause = Message(
                "OpenCode does not know {names}, and sends the {noun} to the provider", names=names, noun=noun
            )
            fault = Fault("unknown", cause, agent.get_line(keys[0]), parts=keys, advice=_suggest_keys(keys))
            fault = fault.locate(LoadOutcome.SENT_TO_PROVIDER, agent.node, Kind.AGENT)
            yield report_cause(fault, "{n} agents have keys that go to the provider.")


def _is_known_key(key: str) -> bool:
    return key in V1_AGENT.fields or key in _REPORTED_ELSEWHERE or key.replace("_", "").lower() in _PROVIDER_OPTIONS


def _suggest_keys(keys: Sequence[str]) -> Message:
    advice = Message("Remove or comment out any key that the provider does not need.")
    suggestions = [
        Message("`{intended}` instead of `{key}`", intended=public(intended), key=key)
        for key in keys[:_MAX_SUGGESTIONS]
        if (intended := _EQUIVALENT_KEYS.get(key) or find_typo_correction(key, V1_AGENT.fields))
    ]
    return (
        Message("Use {keys}. {advice}", keys=join_with_conjunction(suggestions), advice=advice)
        if suggestions
        else advice
    )
