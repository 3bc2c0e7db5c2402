"""The host's date, logo and color."""

import base64
import re
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from tests.render.pdfs import build
from tonkprint import api


def logo_of(house):
    return Image.open(BytesIO(base64.b64decode(re.search(r'<img[^>]*base64,([^"]*)"', api.html(house))[1])))


def test_the_date_is_on_every_page(write, tmp_path):
    for document, pdf in build(write("date: March 6"), tmp_path, *api.DOCUMENTS)[0].items():
        assert all("March 6" in page.extract_text() for page in pdf.pages), document


def test_date_logo_and_color_are_not_inherited(write, tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "logo.png")
    write("date: March 6\nlogo: logo.png\ncolor: red", "base.yaml")
    house, plain = api.load(write("extends: base.yaml")), api.load("classic")
    assert (house.date, house.logo, house.color) == (plain.date, plain.logo, plain.color)


def test_only_a_logos_pixels_travel(write, tmp_path):
    extras = PngImagePlugin.PngInfo()
    extras.add_text("Author", "a home address")
    Image.new("RGB", (8, 4), (200, 10, 30)).save(tmp_path / "logo.png", pnginfo=extras)
    logo = logo_of(write("logo: logo.png"))
    assert (logo.size, logo.getpixel((0, 0))[:3], logo.info) == ((8, 4), (200, 10, 30), {})


def test_a_photo_is_turned_upright_and_loses_its_tags(write, tmp_path):
    tags = Image.Exif()
    tags[0x0112] = 6  # taken with the camera on its side
    Image.new("RGB", (8, 4)).save(tmp_path / "logo.jpg", exif=tags)
    logo = logo_of(write("logo: logo.jpg"))
    assert (logo.size, dict(logo.getexif())) == ((4, 8), {})


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.png", "there is no file"),
        ("heavy.png", "larger than 2 MB"),
        ("vast.png", "more than 25 megapixels"),
        ("words.png", "not a whole PNG or JPEG"),
        ("cut.png", "not a whole PNG or JPEG"),
        ("../outside.png", "outside the rules file's folder"),
        ("link.png", "outside the rules file's folder"),
    ],
)
def test_a_bad_logo_is_an_error_on_its_line(name, cause, tmp_path):
    folder = tmp_path / "club"
    folder.mkdir()
    Image.effect_noise((64, 64), 50).save(tmp_path / "outside.png")
    Image.new("1", (5001, 5000)).save(folder / "vast.png")
    (folder / "heavy.png").write_bytes(bytes(2 * 1024 * 1024 + 1))
    (folder / "words.png").write_text("<svg/>")
    (folder / "cut.png").write_bytes((tmp_path / "outside.png").read_bytes()[:500])
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    (folder / "house.yaml").write_text(f"title: Club\nlogo: {name}")
    (problem,) = api.validate(folder / "house.yaml")
    assert (problem.place.line, problem.key, cause in problem.message) == (2, "logo", True)


@pytest.mark.parametrize("color", ["yellow", "white", '"#7fffd4"', "navy"])
def test_any_color_is_dark_enough_for_text(color):
    accent = re.search(r"\.kicker { color: #(\w{6})", api.html(api.Text(f"color: {color}")))[1]
    parts = [(part / 255 + 0.055) / 1.055 for part in bytes.fromhex(accent)]
    luminance = sum(weight * part**2.4 for weight, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))
    assert 1.05 / (luminance + 0.05) >= 4.5


def test_a_dark_color_is_kept():
    assert ".kicker { color: #000080" in api.html(api.Text('color: "#000080"'))
