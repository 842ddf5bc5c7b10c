# shellcheck shell=bash
# Starting sbt only to learn that nothing changed would take longer than most commands do.

# changed_since ROOT FILE: whether FILE is missing, or older than a source or than GARRET_NATIVE_LIB.
changed_since() {
  [[ ! -f $2 || ${GARRET_NATIVE_LIB:-} -nt $2 ]] ||
    [[ -n $(cd "$1" && find build.sbt Cargo.* project native jvm -name target -prune -o -type f -newer "$2" -print) ]]
}
