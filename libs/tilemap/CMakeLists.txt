pkg_check_modules(wendgate_zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
pkg_check_modules(wendgate_pcre2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
wendgate_module(tilemap USES core
  PRIVATE ZLIB::ZLIB PkgConfig::wendgate_zstd pugixml::pugixml PkgConfig::wendgate_pcre2)
target_compile_definitions(wendgate_tilemap PRIVATE ZLIB_CONST PCRE2_CODE_UNIT_WIDTH=8)
