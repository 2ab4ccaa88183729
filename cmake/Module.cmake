function(wendgate_warnings target)
  # Option structs are filled in part by design, so missing initializers are no fault.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endfunction()

# What all code that goes into the libraries is compiled with.
function(wendgate_library_code target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  wendgate_warnings(${target})
  # Nobody replaces a shared library's functions, so they may be inlined.
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  # g++ 12 at -O3 moved a loop's stores to an `optional` wrongly, which gave other worlds on ARM.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -fno-strict-aliasing)
  endif()
  # A parent project builds only what it links.
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON EXCLUDE_FROM_ALL $<NOT:$<BOOL:${PROJECT_IS_TOP_LEVEL}>>)
endfunction()

# Declares the module in this folder, and its tests.
#   USES     the modules that it may include; no other module's headers are on its path
#   PRIVATE  libraries that its headers do not mention
#   TESTS    what only its tests link
function(wendgate_module name)
  cmake_parse_arguments(arg "" "" "USES;PRIVATE;TESTS" ${ARGN})
  list(TRANSFORM arg_USES PREPEND wendgate::)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(wendgate_${name} STATIC ${sources})
  add_library(wendgate::${name} ALIAS wendgate_${name})
  target_include_directories(wendgate_${name} PUBLIC include PRIVATE src)
  target_link_libraries(wendgate_${name} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_PRIVATE})
  wendgate_library_code(wendgate_${name})

  if(WENDGATE_TESTS)
    wendgate_tests(${name} wendgate::${name} ${arg_TESTS})
  endif()
endfunction()

# Sets some of a module's sources apart as wendgate_<module>_<part>, for a library that has them
# without the rest. The module still holds them.
function(wendgate_part module part)
  set(whole wendgate_${module})
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  get_target_property(rest ${whole} SOURCES)
  list(REMOVE_ITEM rest ${sources})
  set_target_properties(${whole} PROPERTIES SOURCES "${rest}")

  add_library(${whole}_${part} OBJECT ${sources})
  target_sources(${whole} PRIVATE $<TARGET_OBJECTS:${whole}_${part}>)
  target_include_directories(${whole}_${part} PRIVATE $<TARGET_PROPERTY:${whole},INCLUDE_DIRECTORIES>)
  target_link_libraries(${whole}_${part} PRIVATE fmt::fmt)
  wendgate_library_code(${whole}_${part})
endfunction()

# Builds tests/*.cpp of this folder. Tests run in the checkout's root.
function(wendgate_tests name)
  file(GLOB sources CONFIGURE_DEPENDS tests/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE src)
  target_link_libraries(${name}_tests PRIVATE wendgate_testing ${ARGN})
  # Test bodies are slow to optimise.
  target_compile_options(${name}_tests PRIVATE $<IF:$<CONFIG:Debug>,-Og,-O1>)
  wendgate_warnings(${name}_tests)
  gtest_discover_tests(${name}_tests
    TEST_PREFIX ${name}.
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()
