# Lua built as C++: only that runs destructors when a script fails.
pkg_check_modules(wendgate_lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)
wendgate_module(script USES game PRIVATE PkgConfig::wendgate_lua TESTS PkgConfig::wendgate_lua)
