#!/bin/sh
# Prints the subject of each change since the last tag.
set -eu
git log --first-parent --format='%s' "$(git describe --tags --abbrev=0)..HEAD"
