# shellcheck shell=bash
# Sourced by the release scripts: where the cross tools live, and how they are fetched.

# Outside the checkout, since conda's programs fail under a path with a space.
cross=${GARRET_RELEASE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/garret/cross}

need() {
  local program
  for program; do
    if ! command -v "$program" >/dev/null; then
      echo "${0##*/} needs $program on the PATH." >&2
      exit 1
    fi
  done
}

# fetch_once NAME COMMAND...: runs a command that fills $cross/NAME, unless it has succeeded before.
fetch_once() {
  local folder=$cross/$1
  shift
  [[ ! -e $folder/.complete ]] || return 0
  echo "Fetching $folder" >&2
  rm -rf "$folder"
  mkdir -p "$cross"
  "$@" "$folder" >&2
  touch "$folder/.complete"
}

# from_conda PACKAGE... FOLDER
from_conda() {
  need micromamba
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "${*: -1}" "${@:1:$#-1}"
}
