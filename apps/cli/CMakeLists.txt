find_package(CLI11 REQUIRED)

# What the window shares with the command line.
add_library(wendgate_play_start STATIC src/play_start.cpp)
target_include_directories(wendgate_play_start PUBLIC src)
target_link_libraries(wendgate_play_start PUBLIC wendgate::ui CLI11::CLI11 fmt::fmt)
wendgate_warnings(wendgate_play_start)

add_executable(wendgate src/main.cpp src/commands.cpp src/map_command.cpp src/plan_command.cpp
  src/check_command.cpp src/play_command.cpp src/sweep_command.cpp src/pack_command.cpp
  src/skin_command.cpp
  src/reference/outline.cpp src/reference/manual.cpp src/reference/completion.cpp)
target_link_libraries(wendgate PRIVATE wendgate_play_start)
set_target_properties(wendgate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
wendgate_warnings(wendgate)

if(WENDGATE_TESTS)
  wendgate_tests(cli wendgate::core nlohmann_json::nlohmann_json)
  target_compile_definitions(cli_tests PRIVATE WENDGATE_PROGRAM="$<TARGET_FILE:wendgate>")
  add_dependencies(cli_tests wendgate)
endif()
