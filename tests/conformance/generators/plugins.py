"""Plugins and marketplaces, in the layouts that Claude Code, Codex and Copilot share."""

from ..stand_in import Json
from .builder import Builder

MARKET = "market"


def commands(builder: Builder, folder: str) -> None:
    """Legacy commands: loose files, groups, and folders that hold a SKILL.md."""
    for _ in range(builder.random.randint(1, 3)):
        name = builder.name()
        path = builder.pick([f"{name}.md"] * 4 + [f"git/{name}.md", f"{name}/SKILL.md"])
        bare = f"# Do {name}\n\nWork on $ARGUMENTS.\n"
        builder.write(
            f"{folder}/{path}", bare if builder.chance(0.3) else builder.text(name)
        )


def plugin(builder: Builder, folder: str, name: str, manifests: list[str]) -> None:
    manifest: Json = {"name": name}
    if builder.chance(0.7):
        manifest["version"] = builder.pick(["1.0.0", "2.1.0-beta"])
    if builder.chance(0.05):
        manifest["name"] = f"{name}-renamed"
    builder.skills(f"{folder}/skills", 0.85, 3)
    if builder.chance(0.35):
        commands(builder, f"{folder}/commands")
    for odd in ("", "/skills", "/.claude-plugin/skills/inside", "/skills/build/logs"):
        if builder.chance(0.08):
            builder.skill(folder + odd)
    if builder.chance(0.25):
        one = builder.name()
        builder.skill(f"{folder}/extra/{one}")
        builder.skills(f"{folder}/extra", 0.5, 2)
        listed = ["./extra", ["./extra/"], [f"./extra/{one}"], ["./skills", "./extra"]]
        manifest["skills"] = builder.pick([*listed, "extra", ["./missing"], "./"])
    if builder.chance(0.15):
        commands(builder, f"{folder}/more")
        builder.write(f"{folder}/more/single.md", builder.text("single"))
        manifest["commands"] = builder.pick(["./more", ["./more/single.md"], "more"])
    if builder.chance(0.92):
        builder.settings(f"{folder}/{builder.pick(manifests)}").update(manifest)


def marketplace(
    builder: Builder, listings: list[str], manifests: list[str], cloned: float = 0
) -> list[str]:
    """Adds a marketplace with the agent's own command. Returns its plugins' names."""
    entries: list[Json] = []
    for name in builder.some(["kit", "atlas", "zoo-tools", "docs"], 3):
        entry: Json = {"name": name, "source": f"./plugins/{name}"}
        if builder.chance(0.15):
            # The repository is the plugin, and the entry chooses among its skills.
            held = [builder.name() for _ in range(3)]
            for skill in held:
                builder.skill(f"{MARKET}/skills/{skill}")
            entry |= {"source": "./", "strict": False}
            entry["skills"] = [f"./skills/{skill}" for skill in builder.some(held)]
        else:
            plugin(builder, f"{MARKET}/plugins/{name}", name, manifests)
            if builder.chance(0.08):
                builder.skill(f"{MARKET}/plugins/{name}/listed/{builder.name()}")
                entry["skills"] = ["./listed"]
            # A plugin from a folder may be read where it lies. A cloned one is in the cache.
            if builder.chance(cloned):
                builder.setup.published.append(f"{MARKET}/plugins/{name}")
                address = f"file://{{ROOT}}/{MARKET}/plugins/{name}"
                entry["source"] = {"source": "url", "url": address}
        entries.append(entry)
    listing = {"name": "shop", "owner": {"name": "Shop"}, "plugins": entries}
    builder.settings(f"{MARKET}/{builder.pick(listings)}").update(listing)
    builder.run("plugin", "marketplace", "add", "{ROOT}/" + MARKET)
    return [entry["name"] for entry in entries]
