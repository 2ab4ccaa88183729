pkg_check_modules(wendgate_tcod REQUIRED IMPORTED_TARGET libtcod)

file(GLOB rows CONFIGURE_DEPENDS rows/*.cpp)
add_executable(wendgate_bench main.cpp measure.cpp interfaces.cpp ${rows})
target_include_directories(wendgate_bench PRIVATE .)
target_link_libraries(wendgate_bench PRIVATE wendgate_shell wendgate::bots wendgate::mapgen wendgate::script
  wendgate::worldgen fmt::fmt PkgConfig::wendgate_tcod)
wendgate_warnings(wendgate_bench)

# The prover's rows time the whole program.
add_dependencies(wendgate_bench wendgate)
target_compile_definitions(wendgate_bench PRIVATE WENDGATE_PROGRAM="$<TARGET_FILE:wendgate>")
