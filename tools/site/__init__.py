"""The steps of the build. `assemble` runs them."""
