# Compiles every file under `folder` into `target`, as the C++ function
#   std::span<const wendgate::EmbeddedFile> <function>();
# which the target declares. Files are sorted by path.
function(wendgate_embed target function folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  string(MAKE_C_IDENTIFIER ${function} stem)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${stem}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake)
  # The list changes when a file is removed, which no timestamp shows.
  file(CONFIGURE OUTPUT ${output}.list CONTENT "${files}")
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -Dfolder=${folder} -Dfunction=${function} -Doutput=${output} -P ${script}
    DEPENDS ${files} ${script} ${output}.list
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
