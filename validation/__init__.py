"""The rotor models against measurements and other codes: `python -m validation DATA_FOLDER`."""
