wendgate_module(game USES world)
if(WENDGATE_TESTS)
  target_include_directories(game_tests PRIVATE ../world/tests)
endif()
