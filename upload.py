"""Publish a release on the Hugging Face Hub: python upload.py --org ORG [--public] [--dry-run]"""

import sys

from leakbench.cli import main

if __name__ == "__main__":
    main(["upload", *sys.argv[1:]])
