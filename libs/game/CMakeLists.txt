wendgate_module(game USES world)
