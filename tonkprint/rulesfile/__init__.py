"""Rules files and scripts: reading them with positions, `extends`, validation, and what is generated from the model."""
