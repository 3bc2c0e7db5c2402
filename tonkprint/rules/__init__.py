"""The `Rules` model, and each kind of value: how it is read, written back and described."""
