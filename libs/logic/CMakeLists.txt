wendgate_module(logic USES core)
