"""Set-ups for Claude Code."""

from . import plugins
from .builder import Builder

MANAGED = "etc/claude-code"
LISTINGS = [".claude-plugin/marketplace.json"]
MANIFESTS = [".claude-plugin/plugin.json"]


def build(builder: Builder) -> None:
    builder.reserved = [
        "review",
        "init",
        "simplify",
        "help",
        "loop",
        "compact",
        "debug",
    ]
    upward = builder.place()
    home = builder.home("CLAUDE_CONFIG_DIR", "home/.claude")
    project = f"{builder.project}/.claude"
    for folder in dict.fromkeys(
        [home, "home/.claude", *(f"{f}/.claude" for f in upward)]
    ):
        builder.skills(f"{folder}/skills", 0.85 if folder == project else 0.5)
        if builder.chance(0.25):
            plugins.commands(builder, f"{folder}/commands")
    builder.skills(f"{MANAGED}/.claude/skills", 0.12, 2)
    builder.skills(f"{builder.setup.cwd}/below/.claude/skills", 0.1, 2)
    builder.skills(f"{builder.project}/.agents/skills", 0.1, 2)
    if builder.chance(0.1):
        folder = f"{builder.pick([home, project])}/skills/local-kit"
        plugins.plugin(builder, folder, "local-kit", MANIFESTS)

    files = [f"{home}/settings.json"] * 2 + [f"{MANAGED}/managed-settings.json"]
    for folder in (project, f"{builder.setup.cwd}/.claude"):
        files += [f"{folder}/settings.json", f"{folder}/settings.local.json"]
    if builder.chance(0.2):
        files.append(f"{MANAGED}/managed-settings.d/10-team.json")
    if builder.chance(0.45):
        _plugins(builder, files)
    _settings(builder, files)
    if builder.chance(0.22):
        _budget(builder, files, home)
    if builder.chance(0.5):
        builder.call(f"{builder.pick([home, project])}/skills", arguments=True)


def _plugins(builder: Builder, files: list[str]) -> None:
    for name in plugins.marketplace(builder, LISTINGS, MANIFESTS, cloned=0.5):
        if builder.chance(0.15):
            builder.call(f"{plugins.MARKET}/plugins/{name}/skills", True, f"{name}:")
        scope = builder.pick(["user", "user", "project", "local"])
        if builder.chance(0.9):
            builder.run("plugin", "install", f"{name}@shop", "--scope", scope)
        if builder.chance(0.1):
            builder.run("plugin", "disable", f"{name}@shop", "--scope", scope)
        if builder.chance(0.2):
            enabled = builder.settings(builder.pick(files)).setdefault(
                "enabledPlugins", {}
            )
            enabled[f"{name}@shop"] = builder.chance(0.3)
        builder.names.append(f"{name}:{builder.pick(builder.names or ['none'])}")


def _settings(builder: Builder, files: list[str]) -> None:
    states = ["on", "name-only", "name-only", "user-invocable-only", "off"]
    for _ in range(builder.pick([0, 0, 1, 2])):
        names = builder.some([*builder.names, "simplify", "claude-api"], 3)
        overrides = builder.settings(builder.pick(files)).setdefault(
            "skillOverrides", {}
        )
        overrides.update({name: builder.pick(states) for name in names})
    for _ in range(builder.pick([0] * 6 + [1, 2])):
        limit = builder.pick([30, 80, 250, 2000])
        builder.settings(builder.pick(files))["skillListingMaxDescChars"] = limit
    if builder.chance(0.12):
        builder.settings(builder.pick(files))["disableBundledSkills"] = builder.chance(
            0.8
        )
    if builder.chance(0.05):
        builder.setup.env["CLAUDE_CODE_DISABLE_BUNDLED_SKILLS"] = "1"
    if builder.chance(0.05):
        builder.settings(builder.pick(files))["model"] = "claude-haiku-4-5"
    if builder.chance(0.03):
        builder.write(builder.pick(files[3:]), '{"skillOverrides": {')


def _budget(builder: Builder, files: list[str], home: str) -> None:
    folder = builder.pick([home, f"{builder.project}/.claude"])
    roll = builder.random.random()
    builder.crowd(f"{folder}/skills", 90 if roll < 0.35 else 20, 90)
    limit = str(builder.pick([500, 7000, 9000, 12000]))
    if 0.35 <= roll < 0.65:
        fraction = builder.pick([0.001, 0.003, 0.004])
        builder.settings(builder.pick(files))["skillListingBudgetFraction"] = fraction
    elif 0.65 <= roll < 0.85:
        builder.setup.env["SLASH_COMMAND_TOOL_CHAR_BUDGET"] = limit
    elif roll >= 0.85:
        builder.settings(builder.pick(files))["env"] = {
            "SLASH_COMMAND_TOOL_CHAR_BUDGET": limit
        }
    if builder.chance(0.3):
        # Uses of one age, and long past, rank the same whenever the suite runs.
        used = {
            name: {
                "usageCount": builder.random.randint(1, 40),
                "lastUsedAt": 1_600_000_000_000,
            }
            for name in builder.some(builder.names or ["none"], 4)
        }
        state = "home" if home == "home/.claude" else home
        builder.settings(f"{state}/.claude.json")["skillUsage"] = used
