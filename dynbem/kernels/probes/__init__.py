"""Ways for Python to ask one kernel a question. No FMU needs them."""
