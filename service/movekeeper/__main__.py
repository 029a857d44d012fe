"""`python -m movekeeper`."""

from movekeeper.cli import main

if __name__ == "__main__":
    main()
