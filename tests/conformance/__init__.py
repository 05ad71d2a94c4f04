"""Holds skillctl against the real agents. `scripts/conformance --help` lists the commands."""
