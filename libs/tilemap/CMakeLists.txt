find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
find_package(pugixml REQUIRED GLOBAL)
pkg_check_modules(pcre2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
wendgate_module(tilemap USES core
  PRIVATE ZLIB::ZLIB PkgConfig::zstd pugixml::pugixml PkgConfig::pcre2)
target_compile_definitions(wendgate_tilemap PRIVATE ZLIB_CONST PCRE2_CODE_UNIT_WIDTH=8)
