wendgate_module(plot USES content)
