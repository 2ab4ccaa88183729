# What is installed beside the programs and the libraries, and the .deb of it all.
include(GNUInstallDirs)
find_program(GZIP gzip REQUIRED)

set(made)

# Makes `file` at build time from what a command prints, and installs it in `folder`.
function(wendgate_install_printed file folder)
  cmake_parse_arguments(arg "" "DEPENDS" "COMMAND" ${ARGN})
  if(file MATCHES "^(.*)\\.gz$")
    # With -n, the bytes do not depend on the hour of the build.
    set(steps COMMAND ${arg_COMMAND} > ${CMAKE_MATCH_1} COMMAND ${GZIP} -9nf ${CMAKE_MATCH_1})
  else()
    set(steps COMMAND ${arg_COMMAND} > ${file})
  endif()
  add_custom_command(OUTPUT ${file} ${steps} DEPENDS ${arg_DEPENDS} VERBATIM)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder} COMPONENT runtime)
  set(made ${made} ${file} PARENT_SCOPE)
endfunction()

wendgate_install_printed(wendgate.1.gz ${CMAKE_INSTALL_MANDIR}/man1
  COMMAND wendgate manual DEPENDS wendgate)
if(WENDGATE_WINDOW)
  wendgate_install_printed(wendgate-play.1.gz ${CMAKE_INSTALL_MANDIR}/man1
    COMMAND ${CMAKE_COMMAND} -E echo ".so man1/wendgate.1")
endif()
wendgate_install_printed(wendgate.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  COMMAND wendgate completion bash DEPENDS wendgate)
wendgate_install_printed(_wendgate ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions
  COMMAND wendgate completion zsh DEPENDS wendgate)
wendgate_install_printed(wendgate.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d
  COMMAND wendgate completion fish DEPENDS wendgate)

set(CPACK_PACKAGE_CONTACT "The Wendgate authors <wendgate@example.invalid>"
  CACHE STRING "The package's maintainer. Whoever publishes it should give their own address")

set(root ${PROJECT_SOURCE_DIR})
# SOURCE_DATE_EPOCH fixes this date.
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in entry @ONLY)
wendgate_install_printed(changelog.Debian.gz ${CMAKE_INSTALL_DOCDIR}
  COMMAND ${CMAKE_COMMAND} -E cat entry DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/entry)
wendgate_install_printed(changelog.gz ${CMAKE_INSTALL_DOCDIR}
  COMMAND ${CMAKE_COMMAND} -E cat ${root}/CHANGELOG.md DEPENDS ${root}/CHANGELOG.md)

add_custom_target(wendgate_papers ALL DEPENDS ${made})
add_dependencies(wendgate_products wendgate_papers)

install(DIRECTORY ${root}/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/wendgate COMPONENT runtime)
# The manual links to all of these.
install(DIRECTORY ${root}/docs ${root}/examples ${root}/schemas
  DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT runtime)
install(DIRECTORY ${root}/packs/reference DESTINATION ${CMAKE_INSTALL_DOCDIR}/packs COMPONENT runtime)
install(FILES ${root}/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT runtime)
install(FILES ${root}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT runtime)

# A parent project makes its own packages.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "generator, prover and player of role-playing adventures")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/description.txt)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE 1)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tiled, graphviz, bash-completion")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
