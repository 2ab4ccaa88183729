# The shared library: built header-only, toml++ aborts on some bad input instead of reporting it.
pkg_check_modules(wendgate_toml REQUIRED IMPORTED_TARGET GLOBAL tomlplusplus)
wendgate_module(content USES logic PRIVATE wendgate::tilemap PkgConfig::wendgate_toml pugixml::pugixml)
wendgate_embed(wendgate_content wendgate::content::embedded_base_pack ${PROJECT_SOURCE_DIR}/packs/base)
