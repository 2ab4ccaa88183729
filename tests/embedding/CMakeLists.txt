# A library with sanitizers in it cannot be loaded by a program without them.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
  return()
endif()

# Built here too, so that they get the warnings and the lint.
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/embedding examples)
foreach(example adventure cave softlock walk)
  wendgate_warnings(${example})
  set_target_properties(${example} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
endforeach()

function(wendgate_outside_test name script)
  add_test(NAME embedding.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(embedding.${name} PROPERTIES ENVIRONMENT
    "WENDGATE=$<TARGET_FILE:wendgate>;CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=Ninja")
endfunction()

foreach(case cmake pkg_config python headers)
  wendgate_outside_test(installed.${case} installed.sh ${PROJECT_BINARY_DIR} ${case})
endforeach()

wendgate_outside_test(fetched fetched.sh
  -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
  -DCMAKE_CXX_FLAGS=$<$<BOOL:${CMAKE_COMPILE_WARNING_AS_ERROR}>:-Werror>)
# It compiles the whole library, unless the compiler's cache has it.
set_tests_properties(embedding.fetched PROPERTIES TIMEOUT 3600)
