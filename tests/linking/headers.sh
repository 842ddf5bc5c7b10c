# shellcheck shell=bash
# What a library's headers must say, for each format. Needs tests/checks.sh.

jni_symbols='Java_org_apache_mxnet_\w+|JNI_On(Load|Unload)'
native_count=$(grep -c '^JNIEXPORT' native/jni/include/org_apache_mxnet_native_c_api.h)

expect_natives() {
  expect "$1 exports all $native_count natives" "<$(grep -c '^Java_' <<<"$2")>" "<$native_count>"
}

# check_elf FILE SONAME EXPORTS [ALSO_NEEDED]: sets $exports.
check_elf() {
  local name=${1#"$PWD/"} dynamic runtime='lib(c|m|dl|pthread|rt|util|gcc_s)\.so\.[0-9]+|ld-linux.*'
  dynamic=$(readelf --dynamic "$1")
  expect "$name has its soname, and its own folder as RUNPATH" "$dynamic" \
    "Library soname: [$2]" "Library runpath: [\$ORIGIN]"
  expect_only "$name needs only the C runtime${4:+ and $4}" \
    "$(sed -n 's/.*(NEEDED).*\[\(.*\)\]/\1/p' <<<"$dynamic")" "$runtime${4:+|$4}"
  exports=$(readelf --dyn-syms --wide "$1" | awk '$5 ~ /GLOBAL|WEAK/ && $7 != "UND" { print $8 }')
  expect_only "$name exports only its interface" "$exports" "$3"
}

check_embedded_elf() {
  check_elf "$1" libmxnet-scala.so "$jni_symbols"
  expect_natives "$1" "$exports"
}

check_embedded_macho() {
  local objdump=objdump headers
  [[ $(uname -s) == Darwin ]] || objdump=llvm-objdump
  headers=$("$objdump" --macho --private-headers "$1")
  expect "$1 has an install name without build paths, and its own folder as rpath" "$headers" \
    "name @rpath/libmxnet-scala.dylib " "path @loader_path "
  expect_only "$1 needs only the C runtime" "$(awk '$1 == "name" { print $2 }' <<<"$headers")" \
    '@rpath/libmxnet-scala.dylib|/usr/lib/lib(System\.B|iconv\.2)\.dylib'
  exports=$("$objdump" --macho --exports-trie "$1" | awk '/^0x/ { print substr($2, 2) }')
  expect_only "$1 exports only its interface" "$exports" "$jni_symbols"
  expect_natives "$1" "$exports"
}

check_embedded_pe() {
  expect_only "$1 needs only Windows' own libraries" \
    "$(llvm-readobj --coff-imports "$1" | awk '$1 == "Name:" { print tolower($2) }')" \
    '(kernel32|ntdll|advapi32|bcryptprimitives|userenv|ws2_32|api-ms-win-.*)\.dll'
  exports=$(llvm-readobj --coff-exports "$1" | awk '$1 == "Name:" && NF > 1 { print $2 }')
  expect_only "$1 exports only its interface" "$exports" "$jni_symbols"
  expect_natives "$1" "$exports"
}
