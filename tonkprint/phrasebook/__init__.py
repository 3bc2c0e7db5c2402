"""Reading table talk: text → tokens → concepts → groups → frames → passages. The English is all in data/."""
