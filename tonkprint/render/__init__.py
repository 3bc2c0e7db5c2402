"""The printed pages: card drawing, the documents, page fitting and PDF."""
