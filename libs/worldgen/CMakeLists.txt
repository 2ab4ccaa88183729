wendgate_module(worldgen USES mapgen plot world)
target_compile_definitions(wendgate_worldgen PRIVATE WENDGATE_VERSION="${PROJECT_VERSION}")
