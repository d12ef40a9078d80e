"""`python -m dynbem` is the `dynbem` command."""

from .cli import main

if __name__ == "__main__":
    main()
