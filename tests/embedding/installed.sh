#!/usr/bin/env bash
# Installs a build, moves it, and uses it as another project would.
# Usage: installed.sh BUILD_DIR CASE
source tests/embedding/common.sh

cmake --install "$1" --prefix "$scratch/first" >/dev/null
mv first moved
prefix=$scratch/moved
libraries=$(dirname "$(find "$prefix" -name libwendgate.so)")
export PKG_CONFIG_PATH=$libraries/pkgconfig

# A program that wants one part needs no other, nor what the others need.
heavy='libwendgate\.so|lua|png|pugixml|toml|tbb|zstd|pcre|libz\.|SDL'

try_cave() {
  says '^#[#.,=~]{70}#$' "$1" 3
  never_says "$heavy|prover" ldd "$1"
}

try_walk() {
  says '^The dungeon is won' "$1" 4 < <(echo wasd && printf 'b%.0s' {1..20000})
  never_says 'SDL|X11' ldd "$1"
}

test_cmake() {
  cmake -S examples -B build -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build build
  try_adventure build/adventure
  try_walk build/walk
  try_cave build/cave
  says 'pantry door' build/softlock
  never_says "$heavy|maps" ldd build/softlock
  never_says ' [Tt] wendgate::(content|formats|game|mapgen|render|world)::\w+\(' \
    nm --demangle "$libraries/libwendgate-prover.so"
  never_says ' [Tt] wendgate::(content|formats|game|logic|render|world)::\w+\(' \
    nm --demangle "$libraries/libwendgate-maps.so"
}

# build_c NAME PACKAGE
build_c() {
  local flags
  read -ra flags < <(pkg-config --cflags --libs "$2")
  cc -std=c99 -pedantic -Wall -Wextra -Werror "examples/$1.c" "${flags[@]}" -o "$1"
}

test_pkg_config() {
  export LD_LIBRARY_PATH=$libraries
  says "^wendgate $(pkg-config --modversion wendgate)$" "$prefix/bin/wendgate" --version
  never_says "$checkout|$scratch/first" find "$libraries" -type f \( -name '*.pc' -o -name '*.cmake' \) \
    -exec cat {} +
  build_c walk wendgate
  try_walk ./walk
  build_c cave wendgate-maps
  try_cave ./cave
}

test_python() {
  export LD_LIBRARY_PATH=$libraries
  says '\(seed [1-6]\) takes [0-9]{2,} moves' python3 examples/longest.py dungeon 6 longest
  says '^proved' "$WENDGATE" check longest
  if python3 examples/longest.py dungon 6 none 2>message; then fail "a misspelt preset passed"; fi
  says 'dungeon' cat message
}

test_headers() {
  cd "$prefix/include"
  # They include each other and the standard library, and nothing else.
  never_says '<(?!std(bool|def|int)\.h>).*[./]' grep -rh '^#include' .
  grep -rhoP '^#include "\K[^"]+' . | sort -u | xargs ls >/dev/null
  find wendgate -name '*.hpp' -printf '#include <%p>\n' |
    "$CXX" -std=c++20 -I. -Wall -Wextra -Werror -fsyntax-only -x c++ -
  for header in wendgate/*.h; do
    cc -std=c99 -I. -pedantic -Wall -Wextra -Wstrict-prototypes -Werror -fsyntax-only "$header"
  done
  # The library offers just the C functions that they declare.
  diff <(cc -E -I. wendgate/wendgate.h | grep -oP '\bwendgate_\w+(?=\()' | sort -u) \
    <(nm -D --defined-only -j "$libraries/libwendgate.so" | grep -v '^_Z' | sort)
}

"test_$2"
