pkg_check_modules(wendgate_xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
wendgate_module(core PRIVATE PkgConfig::wendgate_xxhash nlohmann_json::nlohmann_json)
