"""Every sentence that is the same under all rules, against a reference text. Some show only in rare cases."""

from importlib import import_module
from pkgutil import walk_packages

from tests.wording.references import compare
from tonkprint import wording
from tonkprint.wording.grammar import plain


def test_the_reference_text(pytestconfig):
    names = sorted(module.name for module in walk_packages(wording.__path__, "tonkprint.wording."))
    constants = (value for name in names for key, value in vars(import_module(name)).items() if key.isupper())
    sentences = dict.fromkeys(plain(value) for value in constants if isinstance(value, str) and value.count(" ") > 2)
    compare("".join(f"{line}\n" for line in sentences), "fixed.txt", pytestconfig)
