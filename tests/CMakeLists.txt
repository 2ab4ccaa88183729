find_package(GTest REQUIRED GLOBAL)
find_package(rapidcheck REQUIRED GLOBAL)

add_library(wendgate_testing INTERFACE)
target_include_directories(wendgate_testing INTERFACE support)
target_link_libraries(wendgate_testing INTERFACE GTest::gtest_main rapidcheck fmt::fmt)

# The tests in JavaScript, which use the built program. browser/check.test.mjs is `browser.check`.
if(WENDGATE_COMMAND)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.mjs)
  if(NOT WENDGATE_INSTALL OR NOT WENDGATE_WINDOW)
    list(FILTER scripts EXCLUDE REGEX ^package/)
  endif()
  foreach(script ${scripts})
    string(REGEX REPLACE "(.*)/(.*)\\.test\\.mjs" "\\1.\\2" name ${script})
    add_test(NAME ${name} COMMAND node --test tests/${script} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT WENDGATE=$<TARGET_FILE:wendgate>)
    # These try other programs on what Wendgate wrote, so a sanitizer would add nothing.
    if(NOT script MATCHES ^browser/)
      set_tests_properties(${name} PROPERTIES LABELS release_only)
    endif()
  endforeach()
endif()
