#!/usr/bin/env bash
# Builds a project that fetches Wendgate from a git URL, and generates a world with it.
# Usage: fetched.sh CMAKE_OPTION...   with the options that make it compile as the main build did.
source tests/embedding/common.sh

# The repository holds the checkout as it is now, committed or not.
git init --quiet --initial-branch=main origin
git -C "$checkout" --git-dir="$scratch/origin/.git" --work-tree=. add --all
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false \
  commit --quiet --no-verify --message=Snapshot

configure() {
  cmake -S examples/fetched --log-level=WARNING -DFETCHCONTENT_BASE_DIR="$scratch/fetched" \
    -DWENDGATE_URL="file://$scratch/origin" "$@"
}

# A strict parent, with settings of its own. Configuring fails if Wendgate changes any of them.
cat >>examples/fetched/CMakeLists.txt <<'CMAKE'
foreach(name CMAKE_CXX_EXTENSIONS CMAKE_POSITION_INDEPENDENT_CODE CMAKE_RUNTIME_OUTPUT_DIRECTORY
    CMAKE_INSTALL_LIBDIR CMAKE_TESTING_ENABLED BUILD_SHARED_LIBS BUILD_TESTING CPACK_GENERATOR)
  if(DEFINED ${name})
    message(FATAL_ERROR "Wendgate set ${name}")
  endif()
endforeach()
CMAKE
configure -B strict -DCMAKE_CXX_STANDARD=17 -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
says '^CMAKE_BUILD_TYPE:STRING=$' cat strict/CMakeCache.txt
says '^CMAKE_CXX_STANDARD:.*=17$' cat strict/CMakeCache.txt
never_says '(?i)^\w*(SDL|GTest|CLI11)' cat strict/CMakeCache.txt
ninja -C strict -t commands >plan
says ' -Werror .*/examples/adventure\.cpp$' cat plan
never_says '(-Wall|-fPIC|-O3).*/examples/adventure\.cpp$' cat plan
never_says ' -Werror .*wendgate-src|wendgate-src/(apps|bench|tests|libs/ui|libs/\w+/tests)/' \
  cat plan
cmake --install strict --prefix "$scratch/installed"
[[ ! -e installed ]] || fail "Wendgate added to what its parent installs"

# From this folder the sources have the same relative paths as in the main build, so the compiler's
# cache already holds their objects.
export CCACHE_BASEDIR=$scratch/fetched/wendgate-src CCACHE_NOHASHDIR=1
build=$CCACHE_BASEDIR/build/release
configure -B "$build" -DCMAKE_BUILD_TYPE=Release "$@"
cmake --build "$build" -- --quiet
try_adventure "$build/adventure"
