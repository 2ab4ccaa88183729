find_package(PNG REQUIRED)
wendgate_module(formats USES game render tilemap PRIVATE PkgConfig::wendgate_zstd TESTS wendgate::worldgen PNG::PNG)
wendgate_embed(wendgate_formats wendgate::formats::report_files ${CMAKE_CURRENT_SOURCE_DIR}/report)
