"""Set-ups for GitHub Copilot CLI."""

import posixpath

from . import plugins
from .builder import Builder

LISTINGS = [".github/plugin/marketplace.json", ".claude-plugin/marketplace.json"]
MANIFESTS = ["plugin.json", ".github/plugin/plugin.json", ".claude-plugin/plugin.json"]


def build(builder: Builder) -> None:
    builder.reserved = ["github-pr-media", "review", "help"]
    upward = builder.place()
    home = builder.home("COPILOT_HOME", "home/.copilot")
    for folder in upward:
        for kind in (".github", ".agents", ".claude"):
            builder.skills(
                f"{folder}/{kind}/skills", 0.5 if folder == builder.project else 0.25, 3
            )
        if builder.chance(0.15):
            plugins.commands(builder, f"{folder}/.claude/commands")
    for folder in dict.fromkeys(
        [home, "home/.copilot", "home/.agents", "home/.claude"]
    ):
        builder.skills(f"{folder}/skills", 0.4, 3)
    if builder.chance(0.1):
        builder.skills("listed")
        builder.setup.env["COPILOT_SKILLS_DIRS"] = "{ROOT}/listed"

    files = [f"{home}/settings.json"] * 2
    files += [
        f"{builder.project}/.github/copilot/settings{end}.json"
        for end in ("", ".local")
    ]
    _settings(builder, files)
    _plugins(builder, files)
    if builder.chance(0.2):
        folder = builder.pick([home, f"{builder.project}/.github"])
        limited = builder.chance(0.5)
        builder.crowd(f"{folder}/skills", 12 if limited else 50, 80)
        if limited:
            builder.setup.env["SKILL_CHAR_BUDGET"] = str(
                builder.pick([100, 2000, 5000])
            )
    if builder.chance(0.4):
        builder.call(f"{builder.pick([home, f'{builder.project}/.github'])}/skills")


def _settings(builder: Builder, files: list[str]) -> None:
    if builder.chance(0.15):
        builder.skills("home/shelf")
        place = builder.pick(["{ROOT}/home/shelf", "{ROOT}/home/shelf", "~/shelf"])
        builder.settings(builder.pick(files))["skillDirectories"] = [place]
    for _ in range(builder.pick([0, 0, 1, 2])):
        names = builder.some([*builder.names, *builder.reserved], 3)
        builder.settings(builder.pick(files))["disabledSkills"] = names
    if builder.skill_files and builder.chance(0.1):
        folder = posixpath.dirname(builder.pick(builder.skill_files))
        place = "{ROOT}/" + builder.pick([folder, posixpath.dirname(folder)])
        builder.settings(builder.pick(files))["ignoredSkillsLocations"] = [place]


def _plugins(builder: Builder, files: list[str]) -> None:
    if builder.chance(0.25):
        for name in plugins.marketplace(builder, LISTINGS, MANIFESTS):
            if builder.chance(0.9):
                builder.run("plugin", "install", f"{name}@shop")
            if builder.chance(0.1):
                builder.run("plugin", "disable", f"{name}@shop")
            if builder.chance(0.15):
                enabled = builder.settings(builder.pick(files)).setdefault(
                    "enabledPlugins", {}
                )
                enabled[f"{name}@shop"] = builder.chance(0.3)
    if builder.chance(0.1):
        plugins.plugin(builder, "sources/direct", "direct", MANIFESTS)
        builder.run("plugin", "install", "{ROOT}/sources/direct")
