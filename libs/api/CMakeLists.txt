find_package(TBB REQUIRED)

# Only what the public headers mention is passed on, so an application cannot reach past them.
wendgate_module(api USES bots render
  PRIVATE wendgate::script wendgate::worldgen wendgate::formats wendgate::tilemap nlohmann_json::nlohmann_json TBB::tbb
  TESTS wendgate::formats wendgate::script)

# What `pack new` writes.
wendgate_embed(wendgate_api wendgate::embedded_starter_pack ${PROJECT_SOURCE_DIR}/examples/starter-pack)
configure_file(${PROJECT_SOURCE_DIR}/docs/scripts.d.lua annotations/wendgate.d.lua COPYONLY)
wendgate_embed(wendgate_api wendgate::embedded_annotations ${CMAKE_CURRENT_BINARY_DIR}/annotations)
