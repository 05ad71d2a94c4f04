"""Set-ups for Pi."""

import posixpath

from .builder import Builder


def build(builder: Builder) -> None:
    upward = builder.place()
    home = builder.home("PI_CODING_AGENT_DIR", "home/.pi/agent")
    cwd = builder.setup.cwd
    folders = [f"{folder}/{kind}" for folder in upward for kind in (".pi", ".agents")]
    for folder in dict.fromkeys([*folders, home, "home/.pi/agent", "home/.agents"]):
        builder.skills(
            f"{folder}/skills", 0.6 if folder.startswith(f"{cwd}/.") else 0.4, 3
        )
        if builder.chance(0.08):
            name = builder.name()
            group = builder.pick(["", "group/"])
            builder.write(f"{folder}/skills/{group}{name}.md", builder.text(name))
        if builder.names and builder.chance(0.05):
            file = builder.pick([".ignore", ".fdignore"])
            builder.write(f"{folder}/skills/{file}", f"{builder.names[-1]}\ngroup/*\n")
    builder.skills(f"{cwd}/.claude/skills", 0.1, 2)
    for folder in (home, f"{cwd}/.pi"):
        if builder.chance(0.3):
            builder.settings(f"{folder}/settings.json")["skills"] = _listed(
                builder, folder
            )
    if builder.chance(0.3):
        for name in builder.some(["kit", "atlas"]):
            _package(builder, name, home)
    if builder.chance(0.4):
        builder.call(builder.pick([f"{home}/skills", f"{cwd}/.agents/skills"]), True)
        # Without arguments, a load is the model reading the file.
        builder.setup.calls = [
            call for call in builder.setup.calls if call["arguments"]
        ]


def _listed(builder: Builder, base: str) -> list[str]:
    """A `skills` setting: more places, and patterns that leave skills out."""
    shelf = f"home/shelf-{builder.fresh_name()}"
    builder.skills(shelf, 1, 3)
    places = ["{ROOT}/" + shelf, shelf.replace("home", "~", 1), _relative(shelf, base)]
    listed = [builder.pick(places)]
    if builder.skill_files and builder.chance(0.6):
        file = builder.pick(builder.skill_files)
        folder = posixpath.dirname(file)
        patterns = [f"!{posixpath.basename(folder)}", f"!{builder.pick('acdprs')}*"]
        patterns += [f"-{_relative(file, base)}", "-{ROOT}/" + folder, "{ROOT}/" + file]
        listed += builder.some([*patterns, f"+{_relative(folder, base)}"])
    return listed


def _package(builder: Builder, name: str, home: str) -> None:
    folder = f"packages/{name}"
    builder.skills(f"{folder}/skills", 0.9, 3)
    # Pi takes a folder with no resources at all for an extension, and fails to start.
    builder.write(f"{folder}/prompts/greet.md", "Greet the user.\n")
    manifest = builder.settings(f"{folder}/package.json")
    manifest["name"] = name
    if builder.chance(0.4):
        builder.skills(f"{folder}/extra", 1, 2)
        listed = builder.pick([["./extra"], ["skills", "extra"], ["extra/*"], []])
        manifest["pi"] = {"skills": listed}
    if builder.chance(0.75):
        builder.run(
            "install", "{ROOT}/" + folder, *builder.pick([[], ["-l", "--approve"]])
        )
    else:
        chosen = builder.pick(
            [[], ["skills/*"], [f"!{builder.pick(builder.names or ['x'])}"]]
        )
        packages = builder.settings(f"{home}/settings.json").setdefault("packages", [])
        packages.append({"source": "{ROOT}/" + folder, "skills": chosen})


def _relative(path: str, base: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{base}")
