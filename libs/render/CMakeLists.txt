find_package(PNG REQUIRED)
wendgate_module(render USES world PRIVATE wendgate::tilemap PNG::PNG TESTS PNG::PNG)
