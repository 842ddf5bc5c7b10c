# shellcheck shell=bash
# Sourced by the shell tests, which run from the project's root.

root=$PWD
model=$root/tests/model
# The space shows up any missing quotes, here or in what is tested.
scratch=$(mktemp -d "${TMPDIR:-/tmp}/garret test.XXXXXX")
scratch=$(cd "$scratch" && pwd -P)
trap 'rm -rf "$scratch"' EXIT

fail() {
  printf 'FAILED: %s\n%s\n' "$1" "${2:-}" >&2
  exit 1
}

# expect WHAT TEXT PART...: the text holds each of the parts.
expect() {
  local what=$1 text=$2 part
  shift 2
  for part; do
    [[ $text == *"$part"* ]] || fail "$what: '$part' is missing from" "$text"
  done
  echo "ok: $what"
}

# expect_only WHAT LINES PATTERN: there are lines, and each matches the extended regular expression.
expect_only() {
  local others
  others=$(grep -Evx -e "$3" <<<"$2" || true)
  [[ -n $2 && -z $others ]] || fail "$1, but found" "${others:-nothing}"
  echo "ok: $1"
}

# The output of a command, with its errors. It must succeed.
output_of() {
  local output
  output=$("$@" 2>&1) || fail "$*" "$output"
  echo "$output"
}

# compile_run_model CLASS_PATH: leaves RunModel.class in $scratch/classes.
compile_run_model() {
  local java8=(--release 8)
  javac --release 8 -version >/dev/null 2>&1 || java8=(-source 8)
  mkdir -p "$scratch/classes"
  javac "${java8[@]}" -Xlint:all,-options,-classfile,-path -Werror -cp "$1" -d "$scratch/classes" "$model/RunModel.java"
}
