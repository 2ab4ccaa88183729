wendgate_module(formats USES render tilemap)
wendgate_embed(wendgate_formats wendgate::formats::report_files ${CMAKE_CURRENT_SOURCE_DIR}/report)
