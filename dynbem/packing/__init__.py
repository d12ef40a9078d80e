"""From a rotor definition to the records that the kernels read."""
