find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
wendgate_module(tilemap USES core PRIVATE ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(wendgate_tilemap PRIVATE ZLIB_CONST)
