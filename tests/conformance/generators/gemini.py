"""Set-ups for Gemini CLI."""

from .builder import Builder


def build(builder: Builder) -> None:
    builder.reserved = ["skill-creator"]
    upward = builder.place()
    # The variable stands for the whole home, not for its `.gemini`.
    home = builder.home("GEMINI_CLI_HOME", "home")
    cwd = builder.setup.cwd
    for folder in dict.fromkeys([*upward, home, "home"]):
        for kind in (".gemini", ".agents"):
            builder.skills(
                f"{folder}/{kind}/skills", 0.65 if folder == cwd else 0.35, 3
            )
    builder.skills(f"{cwd}/.claude/skills", 0.1, 2)
    if builder.chance(0.3):
        for name in builder.some(["kit", "atlas", "zoo-tools"]):
            _extension(builder, name, home)

    files = [
        f"{folder}/.gemini/settings.json"
        for folder in (home, home, cwd, builder.project)
    ]
    files += ["etc/gemini-cli/settings.json", "etc/gemini-cli/system-defaults.json"]
    for _ in range(builder.pick([0, 0, 1, 2])):
        names = builder.some([*builder.names, *builder.reserved], 3)
        names = [name.upper() if builder.chance(0.1) else name for name in names]
        builder.settings(builder.pick(files)).setdefault("skills", {})["disabled"] = (
            names
        )
    if builder.chance(0.04):
        builder.settings(builder.pick(files)).setdefault("skills", {})["enabled"] = (
            False
        )
    if builder.chance(0.4):
        builder.call(f"{builder.pick([home, cwd])}/.gemini/skills")


def _extension(builder: Builder, name: str, home: str) -> None:
    way = builder.pick(["install", "install", "link", "by hand"])
    folder = (
        f"{home}/.gemini/extensions/{name}" if way == "by hand" else f"sources/{name}"
    )
    builder.skills(f"{folder}/skills", 0.95, 3)
    manifest = builder.settings(f"{folder}/gemini-extension.json")
    manifest["name"] = name
    if builder.chance(0.93):
        manifest["version"] = "1.0.0"
    if way != "by hand":
        builder.run("extensions", way, "{ROOT}/" + folder, "--consent")
    if builder.chance(0.25):
        builder.run(
            "extensions",
            "disable",
            name,
            "--scope",
            builder.pick(["user", "workspace"]),
        )
