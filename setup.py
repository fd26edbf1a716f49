# scrapyd-deploy builds its egg through this file. The project is described in pyproject.toml.
import sys

from setuptools import setup

sys.dont_write_bytecode = True  # Python never reads the bytecode in an egg's __pycache__, which doubles its size.
setup()
