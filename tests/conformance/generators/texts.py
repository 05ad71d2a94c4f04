"""The contents of skills: mostly plain, and now and then odd as real ones are."""

from random import Random

VOCABULARY = """
    audit branch cache chart check commit config data deploy draft error export file
    format graph import index invoice issue label layout merge metric note page patch
    plan query release report review schema search service sheet slide style table test
"""
WORDS = VOCABULARY.split()

# Whole lines of frontmatter. TEXT stands for a sentence.
ODD_DESCRIPTIONS = [
    'description: "TEXT"',
    "description: 'TEXT It''s quoted.'",
    'description: "TEXT\\nA second line\\tand a tab."',
    'description: "  TEXT  "',
    "description: TEXT Use when: asked.",
    "description: TEXT # a comment",
    "description: TEXT For C# and F#.",
    'description: TEXT Takes <file> & "more", or it\'s lost.',
    "description: TEXT 处理表格和文档 🙂 café",
    "description: TEXT   Wide  gaps\u00a0and a\u200bjoin.",
    "description: >\n  TEXT\n  TEXT",
    "description: >-\n  TEXT\n\n  TEXT",
    "description: |\n  TEXT\n  TEXT",
    "description: |-\n  TEXT\n  - one\n  - two",
    "description: TEXT\n  TEXT",
    "description:\n  TEXT",
    "description: TEXT Before --- after.",
    "description: [TODO: TEXT]",
    "description: [draft] TEXT",
    "description: `tool` TEXT",
    "description: @team TEXT",
    "description: *Bold* TEXT",
    'description: "Quoted" TEXT',
    'description: "TEXT',
    "description: &text TEXT",
    "description: TEXT\ndescription: TEXT",
    "description:\n  - TEXT\n  - TEXT",
    "description:\n  short: TEXT",
    "description: 42",
    "description: true",
    "description:",
    'description: ""',
    "Description: TEXT",
    "",
]

EXTRA_FIELDS = [
    "license: MIT",
    "version: 1.0",
    "disable-model-invocation: true",
    "disable-model-invocation: true",
    "disable-model-invocation: false",
    'disable-model-invocation: "true"',
    "disable-model-invocation: yes",
    "user-invocable: false",
    "when_to_use: TEXT",
    'argument-hint: "[file]"',
    "argument-hint: [log folder]",
    "argument-hint: [job] [branch]",
    "allowed-tools: Read Grep",
    "allowed-tools: [Read, Grep]",
    "allowed-tools: Bash(git log:*), Read",
    "metadata:\n  author: someone\n  short-description: TEXT",
    "metadata: plain",
    "metadata:\n\tauthor: someone",
    "paths: src/**/*.ts",
    'paths: ["**"]',
    "triggers:\n  - ship it",
    "# a comment",
]

BODY_LINES = [
    "# Steps",
    "Work on $ARGUMENTS now.",
    "First $0, then $1.",
    "Take $ARGUMENTS[1] last.",
    "It costs $1.50, or $2 a day, or $1,000 a year, or $2M in all.",
    "```sh\necho $1\nawk '{print $1}' log\n```",
    "Keep \\$1 as it is.",
    "Run ${CLAUDE_SKILL_DIR}/scripts/run.sh.",
    "See ${CLAUDE_PLUGIN_ROOT}/notes.md.",
    "Open $target in $mode mode.",
    "Read [the notes](references/notes.md).",
    "---",
    "",
]

ARGUMENTS = [
    "",
    "one",
    "one two three",
    '"two words" last',
    "a  b",
    "$1 $ARGUMENTS",
    "表 <b>",
]


def sentence(random: Random, words: int = 0) -> str:
    chosen = random.choices(WORDS, k=words or random.randint(3, 14))
    return " ".join(chosen).capitalize() + "."


def body(random: Random) -> str:
    lines = [*random.sample(BODY_LINES, random.randint(0, 4)), sentence(random)]
    return (
        random.choice(["", "\n", "\n\n"])
        + "\n".join(lines)
        + random.choice(["\n", "\n\n", ""])
    )


def plain(random: Random, name: str, words: int = 0, fields: str = "") -> str:
    head = f"name: {name}\ndescription: {sentence(random, words)}\n{fields}"
    return f"---\n{head}---\n{body(random)}"


def varied(random: Random, name: str, other_name: str) -> bytes:
    """A skill for a folder called `name`, whose field may give `other_name` instead."""
    lines = [_name_line(random, name, other_name), _description(random)]
    if random.random() < 0.3:
        lines += random.sample(EXTRA_FIELDS, random.randint(1, 2))
    head = "".join(f"{line}\n" for line in lines if line)
    while "TEXT" in head:
        head = head.replace("TEXT", sentence(random), 1)
    text = f"---\n{head}---\n{body(random)}".encode()
    return _spoil(random, text) if random.random() < 0.08 else text


def _name_line(random: Random, name: str, other_name: str) -> str:
    roll = random.random()
    if roll < 0.8:
        return f"name: {name}"
    if roll < 0.9:
        return f"name: {other_name}"
    spaced = name.replace("-", " ").title()
    odd = [
        spaced,
        f'"{name}"',
        f"kit/{name}",
        f"kit:{name}",
        f"{name}_v1.2",
        f"{name}-表",
    ]
    odd += ["", "2024", name + "-long" * 14]
    return random.choice([*(f"name: {value}" for value in odd), ""])


def _description(random: Random) -> str:
    roll = random.random()
    if roll < 0.22:
        return random.choice(ODD_DESCRIPTIONS)
    words = random.randint(140, 300) if roll < 0.27 else 0
    return f"description: {sentence(random, words)}"


def _spoil(random: Random, text: bytes) -> bytes:
    return random.choice(
        [
            b"\xef\xbb\xbf" + text,
            text.replace(b"\n", b"\r\n"),
            text.replace(b"\n", b"\r\n"),
            b"\n" + text,
            b"<!-- made by a tool -->\n" + text,
            text.replace(b"---\n", b"--- \n", 1),
            text.replace(b"\n---\n", b"\n--- \n", 1),
            text.replace(b"\n---\n", b"\n", 1),
            text.replace(b".\n", b" caf\xe9.\n", 1),
            text.partition(b"\n---\n")[0] + b"\n---",
            text.partition(b"\n---\n")[2],
            b"",
        ]
    )
