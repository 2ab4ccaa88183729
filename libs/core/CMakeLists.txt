pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
wendgate_module(core PRIVATE PkgConfig::xxhash)
