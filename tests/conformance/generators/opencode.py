"""Set-ups for OpenCode."""

from .builder import Builder

SWITCHES = [
    "OPENCODE_DISABLE_CLAUDE_CODE",
    "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS",
    "OPENCODE_DISABLE_EXTERNAL_SKILLS",
    "OPENCODE_DISABLE_PROJECT_CONFIG",
]


def build(builder: Builder) -> None:
    builder.reserved = ["customize-opencode"]
    upward = builder.place()
    home = builder.home("XDG_CONFIG_HOME", "home/.config") + "/opencode"
    for folder in [*upward, "home"]:
        for kind in (".opencode/skills", ".claude/skills", ".agents/skills"):
            builder.skills(
                f"{folder}/{kind}", 0.5 if folder == builder.project else 0.25, 3
            )
        builder.skills(f"{folder}/.opencode/skill", 0.1, 2)
    for folder in dict.fromkeys([home, "home/.config/opencode"]):
        builder.skills(
            f"{folder}/{builder.pick(['skills', 'skills', 'skill'])}", 0.4, 3
        )

    files = [
        f"{home}/opencode.json",
        f"{home}/opencode.jsonc",
        "etc/opencode/opencode.json",
    ]
    for folder in (builder.project, builder.setup.cwd):
        files += [f"{folder}/opencode.json", f"{folder}/.opencode/opencode.json"]
    if builder.chance(0.1):
        builder.skills("added/skills")
        builder.setup.env["OPENCODE_CONFIG_DIR"] = "{ROOT}/added"
        files.append("added/opencode.json")
    if builder.chance(0.05):
        builder.setup.env["OPENCODE_CONFIG"] = "{ROOT}/named.json"
        builder.settings("named.json")["autoupdate"] = False
        files += ["named.json"] * 3
    if builder.chance(0.15):
        builder.setup.env[builder.pick(SWITCHES)] = builder.pick(["1", "true", "0"])
    _settings(builder, files)
    if builder.chance(0.35):
        builder.call(
            builder.pick([f"{home}/skills", f"{builder.project}/.opencode/skills"])
        )


def _settings(builder: Builder, files: list[str]) -> None:
    for number in range(builder.pick([0, 0, 0, 1, 2])):
        shelf = f"shelf-{number}"
        base, written = builder.pick(
            [("home", "~/"), ("home", "{ROOT}/home/"), (builder.setup.cwd, "./")]
        )
        builder.skills(f"{base}/{shelf}", 1, 3)
        builder.settings(builder.pick(files))["skills"] = {"paths": [written + shelf]}
    for _ in range(builder.pick([0, 0, 1, 2])):
        patterns = [
            *builder.names,
            *builder.reserved,
            f"{builder.pick('acdprs')}*",
        ]
        rules = {
            p: builder.pick(["deny", "deny", "allow"])
            for p in builder.some(patterns, 3)
        }
        if builder.chance(0.15):
            rules = (
                {"*": "deny", **rules}
                if builder.chance(0.7)
                else {**rules, "*": "deny"}
            )
        # A skill that needs asking stays listed. No call has a name from `names`.
        if builder.names and builder.chance(0.2):
            rules[builder.pick(builder.names)] = "ask"
        settings = builder.settings(builder.pick(files))
        if builder.chance(0.2):
            settings = settings.setdefault("agent", {}).setdefault("build", {})
        settings["permission"] = {"skill": rules}
    if builder.chance(0.03):
        builder.settings(builder.pick(files))["tools"] = {"skill": False}
