"""Building PDFs, and reading them back."""

import unicodedata

from pypdf import PdfReader

from tonkprint import api


def build(source, folder, *documents, **options):
    built = api.build(source, folder, documents=documents or api.DEFAULT_DOCUMENTS, hands=200, **options)
    return {file.stem.rpartition("-")[2]: PdfReader(file) for file in built.files if file.suffix == ".pdf"}, built


def text_of(pdf):
    return unicodedata.normalize("NFKC", " ".join(" ".join(page.extract_text() for page in pdf.pages).split()))


def runs_of(page):
    """Each piece of text, with where it starts and its size in points."""
    runs = []

    def visit(text, matrix, text_matrix, font, size):
        if text.strip():
            x, y = text_matrix[4] * matrix[0] + matrix[4], text_matrix[5] * matrix[3] + matrix[5]
            runs.append((text, x, y, round(abs(size * text_matrix[0] * matrix[0]), 1)))

    page.extract_text(visitor_text=visit)
    return runs
