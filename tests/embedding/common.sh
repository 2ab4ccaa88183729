# shellcheck shell=bash
# Leaves a test in an empty folder outside the checkout, with a copy of the examples.
set -euo pipefail

checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$checkout/examples/embedding" examples

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# says PATTERN COMMAND...: it succeeds, and prints a line that matches.
says() {
  local pattern=$1 output
  shift
  output=$("$@") || fail "$* ended with $?"
  grep -qP -- "$pattern" <<<"$output" || fail "$* did not say '$pattern', but: $output"
}

# never_says PATTERN COMMAND...
never_says() {
  local pattern=$1 output
  shift
  output=$("$@") || fail "$* ended with $?"
  if grep -m5 -P -- "$pattern" <<<"$output"; then fail "$* said '$pattern'"; fi
}

# The example makes the world that the command line does, and its export is proved.
try_adventure() {
  local title
  title=$("$WENDGATE" generate adventure --seed 7 --out expected | sed -n 's/ (seed 7)$//p')
  says "^$title: [0-9]+ maps" "$1" 7 exported
  says '^proved' "$WENDGATE" check exported
}
