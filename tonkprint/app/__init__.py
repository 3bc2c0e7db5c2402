"""The browser app's side of Python: plain data in, plain data out. The screens are in web/."""
