"""Shows that the real agents obey each kind of switch that `skillctl fit` writes."""

import json
import re
from dataclasses import dataclass, replace

from . import report, trial
from .compare import Difference, entry_differences
from .drivers import DRIVERS
from .drivers.base import Entry
from .setups import Setup
from .stand_in import Json
from .trial import Job, Outcome

# Every description ends so, and an entry without it was cut.
ENDING = "Nothing more."


@dataclass
class Trial:
    agent: str
    name: str
    setup: Setup
    # Matches what `fit` must write here, or the trial would prove nothing of that switch.
    switch: str
    in_skills: bool = False
    # A skill that the set-up has switched off. With no budget, a pin is all that makes `fit` write.
    pin: str = ""


def _skills(
    folder: str, count: int, stem: str = "task", words: int = 40
) -> dict[str, str]:
    description = "Handles " + "one long chore " * (words // 3) + ENDING
    return {
        f"{folder}/{stem}-{n:03}/SKILL.md": (
            f"---\nname: {stem}-{n:03}\ndescription: {description}\n---\nBody.\n"
        )
        for n in range(count)
    }


def _project(files: dict[str, str], **env: str) -> Setup:
    return Setup(files=files, repositories=["project"], env=env)


def _claude_plugins() -> Setup:
    setup = _project(_skills("project/.claude/skills", 5))
    names = ["first", "second", "third"]
    plugins = [{"name": name, "source": f"./{name}"} for name in names]
    market = {"name": "shop", "owner": {"name": "Shop"}, "plugins": plugins}
    setup.files["market/.claude-plugin/marketplace.json"] = json.dumps(market)
    setup.commands.append(["plugin", "marketplace", "add", "{ROOT}/market"])
    for name in names:
        setup.files[f"market/{name}/.claude-plugin/plugin.json"] = json.dumps(
            {"name": name}
        )
        setup.files |= _skills(f"market/{name}/skills", 60)
        setup.commands.append(["plugin", "install", f"{name}@shop"])
    return setup


def _switched_off(folder: str, file: str, settings: Json) -> Setup:
    return _project({**_skills(folder, 3), file: json.dumps(settings)})


def _codex_plugin(stem: str) -> Setup:
    plugins = [{"name": "kit", "source": "./kit"}]
    setup = _project(_skills("market/kit/skills", 220, stem))
    setup.files["market/.agents/plugins/marketplace.json"] = json.dumps(
        {"name": "shop", "plugins": plugins}
    )
    setup.files["market/kit/.codex-plugin/plugin.json"] = json.dumps({"name": "kit"})
    setup.commands.append(["plugin", "marketplace", "add", "{ROOT}/market"])
    setup.commands.append(["plugin", "add", "kit@shop"])
    return setup


def _trials() -> list[Trial]:
    long_name = "a-task-with-a-name-that-takes-up-much-of-the-budget"
    many = _project(_skills("project/.claude/skills", 150))
    # Even bare names overflow here, so some skills must go.
    too_many = _project(_skills("project/.claude/skills", 500, long_name))
    moved = _project(_skills("moved/skills", 150), CLAUDE_CONFIG_DIR="{ROOT}/moved")
    # The repository's local settings beat those of the working folder.
    all_on = {"skillOverrides": {f"task-{n:03}": "on" for n in range(150)}}
    overruled = replace(
        many,
        files={**many.files, "project/.claude/settings.local.json": json.dumps(all_on)},
        cwd="project/src",
    )
    codex = _project(_skills("project/.agents/skills", 220, long_name))
    codex_moved = replace(
        codex,
        files={**codex.files, "moved/config.toml": ""},
        env={"CODEX_HOME": "{ROOT}/moved"},
    )
    copilot = _project(_skills("project/.github/skills", 80))
    gemini = _switched_off(
        "project/.gemini/skills",
        "project/.gemini/settings.json",
        {"skills": {"disabled": ["task-000"]}},
    )
    opencode = _switched_off(
        "project/.opencode/skills",
        "home/.config/opencode/opencode.json",
        {"permission": {"skill": {"task-000": "deny"}}},
    )
    copilot_moved = _project(_skills("moved/skills", 80), COPILOT_HOME="{ROOT}/moved")
    return [
        Trial("claude-code", "name only", many, '"name-only"'),
        Trial("claude-code", "off", too_many, '"off"|"user-invocable-only"'),
        Trial("claude-code", "in skills", too_many, "disable-model-invocation", True),
        Trial("claude-code", "moved home", moved, "skillOverrides"),
        Trial(
            "claude-code",
            "subfolder",
            replace(many, cwd="project/src"),
            "skillOverrides",
        ),
        Trial("claude-code", "root's settings", overruled, '"name-only"'),
        Trial("claude-code", "plugin off", _claude_plugins(), r'@shop": ?false'),
        Trial("codex", "off", codex, r"\[\[skills.config\]\]"),
        Trial("codex", "moved home", codex_moved, r"\[\[skills.config\]\]"),
        Trial("codex", "plugin's skills", _codex_plugin(long_name), 'name = "kit:'),
        Trial("codex", "in skills", codex, "allow_implicit_invocation", True),
        Trial("copilot", "off", copilot, "disabledSkills"),
        Trial("copilot", "moved home", copilot_moved, "disabledSkills"),
        Trial("copilot", "plugins' skills", _claude_plugins(), r'"third:task-\d+"'),
        Trial("copilot", "in skills", copilot, "disable-model-invocation", True),
        Trial("gemini", "on again", gemini, r'"disabled": \[\]', pin="task-000"),
        Trial("opencode", "on again", opencode, '"task-000": "allow"', pin="task-000"),
    ]


TRIALS = _trials()


def check(job: Job, one: Trial) -> bool:
    options = ["--apply", *(["--in-skills"] if one.in_skills else [])]
    options += ["--pin", one.pin] if one.pin else []
    outcome = trial.run(
        replace(job, fit=options, record=True, entries_only=True), one.setup
    )
    title = f"{one.agent} {one.name}"
    if found := _faults(one, outcome):
        report.print_differences(title, found)
    else:
        print(f"obeyed {title}", flush=True)
    return not found


def _faults(one: Trial, outcome: Outcome) -> list[Difference]:
    if "skills" not in outcome.fit:
        return [Difference("no answer", str(outcome.fit))]
    driver = DRIVERS[one.agent]
    found = []
    written = outcome.installed.get("files", {}).values()
    if not any(re.search(one.switch, text) for text in written):
        found.append(Difference("switch", f"fit wrote no {one.switch}"))
    real = {entry.name: entry for entry in driver.split(outcome.entries)}
    wanted = {skill["name"]: skill["setting"] for skill in outcome.fit["skills"]}
    wanted |= {one.pin: "on"} if one.pin else {}
    # A skill that `fit` never saw was left on.
    wrong = [
        f"{name} should be {setting}, and is {state}"
        for name, setting in (dict.fromkeys(real, "on") | wanted).items()
        if (state := _state(one.agent, real.get(name))) != setting
    ]
    if wrong:
        found.append(Difference("not obeyed", f"{len(wrong)}: {'; '.join(wrong[:3])}"))
    if cut := [name for name, text in outcome.built_ins.items() if text.endswith(name)]:
        found.append(Difference("cut", f"built-in skills lost their text: {cut}"))
    return found + entry_differences(
        driver, outcome.entries, outcome.index.get("text", "")
    )


def _state(agent: str, entry: Entry | None) -> str:
    if entry is None:
        return "off"
    # Codex sends no descriptions, so being listed is all there is.
    return "on" if agent == "codex" or ENDING in entry.text else "name-only"
