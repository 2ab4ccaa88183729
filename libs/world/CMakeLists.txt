wendgate_module(world USES content)
