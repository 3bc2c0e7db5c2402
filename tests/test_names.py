"""A class name means one thing in the whole package."""

import pkgutil
from collections import defaultdict
from importlib import import_module

import tonkprint


def test_no_two_classes_share_a_name():
    homes = defaultdict(set)
    for found in pkgutil.walk_packages(tonkprint.__path__, "tonkprint."):
        for value in vars(import_module(found.name)).values():
            if isinstance(value, type) and value.__module__ == found.name and not value.__name__.startswith("_"):
                homes[value.__name__].add(found.name)
    assert {name: modules for name, modules in homes.items() if len(modules) > 1} == {}
