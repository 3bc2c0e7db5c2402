"""The game itself. No input or output, and no sentences: a refusal is a code with its data."""
