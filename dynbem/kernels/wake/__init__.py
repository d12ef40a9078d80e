"""The free wake: lifting lines that shed vortex particles."""
