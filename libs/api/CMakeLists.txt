# Only what the public headers mention is passed on, so an application cannot reach past them.
wendgate_module(api USES bots render
  PRIVATE wendgate::script wendgate::worldgen wendgate::formats wendgate::tilemap nlohmann_json::nlohmann_json TBB::tbb
  TESTS wendgate::formats wendgate::script)

# All that wendgate::maps and wendgate::prover have of it.
wendgate_part(api base src/c/base.cpp)
wendgate_part(api maps src/c/maps.cpp src/map/*.cpp)
wendgate_part(api prover src/c/prover.cpp src/check/chapter.cpp src/check/checker.cpp
  src/check/graph_level.cpp src/check/repairs.cpp src/check/result_*.cpp src/check/warnings.cpp
  src/check/words.cpp)
target_compile_definitions(wendgate_api_base PRIVATE WENDGATE_VERSION="${PROJECT_VERSION}")

# What `pack new` writes.
wendgate_embed(wendgate_api wendgate::embedded_starter_pack ${PROJECT_SOURCE_DIR}/examples/starter-pack)
configure_file(${PROJECT_SOURCE_DIR}/docs/scripts.d.lua annotations/wendgate.d.lua COPYONLY)
wendgate_embed(wendgate_api wendgate::embedded_annotations ${CMAKE_CURRENT_BINARY_DIR}/annotations)
