wendgate_module(ui USES api TESTS wendgate::formats)
if(WENDGATE_TESTS)
  target_include_directories(ui_tests PRIVATE ../world/tests)
endif()
