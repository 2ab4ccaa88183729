find_package(PNG REQUIRED)
wendgate_module(render USES world PRIVATE PNG::PNG TESTS PNG::PNG)
