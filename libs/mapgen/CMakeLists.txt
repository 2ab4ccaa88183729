wendgate_module(mapgen USES core)
