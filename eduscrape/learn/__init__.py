"""Learning XPath from known values: groups, matches, XPaths, wrapper. No network, and nothing from Scrapy.

After A. Doroshenko and L. Molotievskiy, "On unification of processing methods of the structured information",
Problems in Programming, 2011, no. 4.
"""

from eduscrape.learn.extraction import extract_rows
from eduscrape.learn.learner import learn_wrapper
from eduscrape.learn.wrapper import Wrapper, dump_wrapper, load_wrapper

__all__ = ["Wrapper", "dump_wrapper", "extract_rows", "learn_wrapper", "load_wrapper"]
