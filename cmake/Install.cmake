# `cmake --install`, in two components: `runtime` and `development`. All of it works when moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

foreach(program wendgate wendgate-play)
  if(TARGET ${program})
    install(TARGETS ${program} COMPONENT runtime)
  endif()
endforeach()

install(TARGETS wendgate_shared_wendgate wendgate_shared_maps wendgate_shared_prover
  EXPORT wendgate
  LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})

# Installs headers of a module. `folder` is where they are under include/wendgate.
function(wendgate_install_headers module folder)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/libs/${module}/include/wendgate/${folder}/)
  install(FILES ${ARGN}
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wendgate/${folder} COMPONENT development)
endfunction()

wendgate_install_headers(api "" wendgate.h atlas.h base.h game.h maps.h prover.h world.h
  aliases.hpp atlas.hpp check.hpp game.hpp generate.hpp inspect.hpp map.hpp packs.hpp plan.hpp
  play_options.hpp prover.hpp skin.hpp sweep.hpp)
wendgate_install_headers(bots bots report.hpp)
wendgate_install_headers(core core bit_grid.hpp bucket_queue.hpp distance_map.hpp error.hpp
  geometry.hpp grid.hpp path_finder.hpp random.hpp ripple.hpp sight.hpp walk_map.hpp)
wendgate_install_headers(logic logic
  condition.hpp graph.hpp graph_file.hpp names.hpp prover.hpp rule.hpp)
wendgate_install_headers(mapgen mapgen bsp.hpp cave.hpp heights.hpp lakes.hpp limits.hpp loops.hpp
  maze.hpp noise.hpp rivers.hpp rooms.hpp walls.hpp zones.hpp)

# The libraries' dependencies are all private, so their targets are the whole package.
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/wendgate)
install(EXPORT wendgate NAMESPACE wendgate:: FILE wendgateTargets.cmake
  DESTINATION ${package} COMPONENT development)
file(CONFIGURE OUTPUT wendgateConfig.cmake @ONLY
  CONTENT "include(\${CMAKE_CURRENT_LIST_DIR}/wendgateTargets.cmake)\n")
write_basic_package_version_file(wendgateConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/wendgateConfig.cmake
  ${PROJECT_BINARY_DIR}/wendgateConfigVersion.cmake DESTINATION ${package} COMPONENT development)

function(wendgate_install_pkg_config target)
  get_target_property(file ${target} OUTPUT_NAME)
  get_target_property(description ${target} WENDGATE_DESCRIPTION)
  set(prefix ${CMAKE_INSTALL_PREFIX})
  cmake_path(RELATIVE_PATH prefix BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    OUTPUT_VARIABLE prefix_from_here)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${prefix} OUTPUT_VARIABLE libdir)
  cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY ${prefix}
    OUTPUT_VARIABLE includedir)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/wendgate.pc.in ${file}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${file}.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
endfunction()

foreach(name wendgate maps prover)
  wendgate_install_pkg_config(wendgate_shared_${name})
endforeach()
