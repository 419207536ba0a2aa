"""The terms that the outputs use in a special sense. The report, the dashboard and the docs all show these."""

GLOSSARY = {
    "definition": "A skill, an agent or a command.",
    "shadowed": (
        "Replaced by another file with the same name. OpenCode loads only the other one, which is called the winner, "
        "so edits to the shadowed file have no effect."
    ),
    "merged": (
        "Combined with a later definition of the same agent or command. Where both set a key, the later one wins."
    ),
    "fallback": (
        "Instructions that apply although there is no AGENTS.md: a CLAUDE.md or CONTEXT.md, which only V1 reads, "
        "or a file that a config lists."
    ),
    "inherited": "Covered by the AGENTS.md of a parent directory.",
    "drift": "The differences between copies of one definition that several repositories hold.",
    "family": "All copies of one definition across the fleet, recognised by their content and not only by their name.",
    "variant": "One distinct text within a family. Copies with the same text are the same variant.",
    "extension": "Code that OpenCode runs or connects to, such as an MCP server, a plugin, a formatter or a provider.",
    "pinned": "Asking for an exact version of all that it downloads, so that what runs cannot change without a commit.",
    "catalogue": "The git repository that holds your organisation's own skills, agents and commands.",
    "token": "The unit in which models count text. Every count here is an estimate: UTF-8 bytes divided by 4.",
}
