"""The free wake: a rotor whose blades shed vortex particles, and ways to look at them."""
