wendgate_module(bots USES game TESTS wendgate::worldgen wendgate::script)
