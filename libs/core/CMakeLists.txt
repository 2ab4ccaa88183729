pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
find_package(nlohmann_json REQUIRED GLOBAL)
wendgate_module(core PRIVATE PkgConfig::xxhash nlohmann_json::nlohmann_json)
