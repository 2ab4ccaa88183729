find_package(CLI11 REQUIRED)

add_executable(wendgate src/main.cpp src/commands.cpp)
target_link_libraries(wendgate PRIVATE wendgate::api CLI11::CLI11 fmt::fmt)
set_target_properties(wendgate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
wendgate_warnings(wendgate)
