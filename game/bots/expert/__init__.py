"""The learned player: a value network, a proof search, and the compact position that both use."""
