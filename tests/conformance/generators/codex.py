"""Set-ups for Codex."""

import json
import posixpath

from . import plugins
from .builder import Builder

POLICIES = [
    "policy:\n  allow_implicit_invocation: false\n",
    "policy:\n  allow_implicit_invocation: false\n",
    "policy:\n  allow_implicit_invocation: true\n",
    "policy:\n  allow_implicit_invocation: false\n broken: [\n",
    "interface:\n  display_name: Shown\n  short_description: A short line for the menu\n",
]


def build(builder: Builder) -> None:
    builder.reserved = ["skill-creator", "imagegen"]
    upward = builder.place()
    home = builder.home("CODEX_HOME", "home/.codex")
    for folder in upward:
        builder.skills(
            f"{folder}/.agents/skills", 0.85 if folder == builder.project else 0.5
        )
        builder.skills(f"{folder}/.codex/skills", 0.25, 2)
    for folder in dict.fromkeys([home, "home/.codex", "home/.agents"]):
        builder.skills(f"{folder}/skills", 0.45, 3)
    builder.skills("etc/codex/skills", 0.12, 2)
    builder.skills(f"{builder.project}/.claude/skills", 0.1, 2)
    if builder.chance(0.3):
        listings = [
            ".agents/plugins/marketplace.json",
            ".claude-plugin/marketplace.json",
        ]
        manifests = [".codex-plugin/plugin.json"] * 2 + [".claude-plugin/plugin.json"]
        for name in plugins.marketplace(builder, listings, manifests, cloned=0.3):
            if builder.chance(0.9):
                builder.run("plugin", "add", f"{name}@shop")
    for file in builder.skill_files:
        if builder.chance(0.1):
            builder.write(
                f"{posixpath.dirname(file)}/agents/openai.yaml", builder.pick(POLICIES)
            )
    _settings(builder, home)
    if builder.chance(0.3):
        builder.call(
            builder.pick([f"{home}/skills", f"{builder.project}/.agents/skills"])
        )


def _settings(builder: Builder, home: str) -> None:
    user, project = f"{home}/config.toml", f"{builder.project}/.codex/config.toml"
    files = [user] * 4 + [project, "etc/codex/config.toml"]
    blocks: dict[str, list[str]] = {file: [] for file in files}
    crowded = builder.chance(0.25)
    if crowded:
        folder = builder.pick([f"{home}/skills", f"{builder.project}/.agents/skills"])
        if builder.chance(0.35):
            builder.crowd(folder, 200, 20, "with-a-name-that-fills-much-of-the-budget-")
        else:
            builder.crowd(folder, 25, 60)
            size = builder.pick([16000, 40000, 100000])
            blocks[builder.pick(files)].append(f"model_context_window = {size}")
    if builder.chance(0.5 if crowded else 0.3):
        blocks[builder.pick(files)].append(
            "[features]\nomit_skill_descriptions = false"
        )
    if builder.chance(0.1):
        blocks[builder.pick(files)].append("[skills.bundled]\nenabled = false")
    for _ in range(builder.pick([0, 0, 1, 3]) if builder.skill_files else 0):
        # Codex knows the system folder by its true path.
        path = builder.pick(builder.skill_files)
        path = f"/{path}" if path.startswith("etc/") else "{ROOT}/" + path
        name = builder.pick([*builder.names, *builder.reserved])
        key, value = builder.pick([("path", path), ("path", path), ("name", name)])
        blocks[builder.pick(files)].append(
            f"[[skills.config]]\n{key} = {json.dumps(value, ensure_ascii=False)}\n"
            f"enabled = {json.dumps(builder.chance(0.15))}"
        )
    if builder.setup.commands and builder.chance(0.3):
        blocks[project].append('[plugins."kit@shop"]\nenabled = false')
    if builder.chance(0.5):
        trust = builder.pick(["trusted"] * 4 + ["untrusted"])
        blocks[user].append(
            f'[projects."{{ROOT}}/{builder.project}"]\ntrust_level = "{trust}"'
        )
    for file, parts in blocks.items():
        if parts:
            builder.write(file, "\n\n".join(parts) + "\n")
