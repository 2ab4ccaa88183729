wendgate_module(ui USES api)
