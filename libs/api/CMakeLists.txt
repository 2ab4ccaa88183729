find_package(TBB REQUIRED)

# Only what the public headers mention is passed on, so an application cannot reach past them.
wendgate_module(api USES bots render
  PRIVATE wendgate::script wendgate::worldgen wendgate::formats wendgate::tilemap nlohmann_json::nlohmann_json TBB::tbb
  TESTS wendgate::formats wendgate::script)
