import struct
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms

from shop.infra.errors import InvalidError
from shop.photos.decoding import LONGEST_SIDE
from shop.photos.reading import LARGEST_PHOTO, PHOTO_FORMATS, read_photo
from tests.pictures import disc, saved

RED = (200, 30, 30)
FILES = {kind: saved(disc(RED), kind) for kind in PHOTO_FORMATS}


def near(color):
    return pytest.approx(color, abs=12)


def refusal(content):
    with pytest.raises(InvalidError) as caught:
        read_photo(content)
    return caught.value.code


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + FILES["PNG"][24:29]
    return FILES["PNG"][:12] + header + struct.pack(">I", zlib.crc32(header)) + FILES["PNG"][33:]


@pytest.mark.parametrize("kind", PHOTO_FORMATS)
def test_a_photo_comes_out_upright_and_without_metadata(kind):
    upright = Image.new("RGB", (64, 128), "blue")
    upright.paste(RED, (0, 0, 64, 64))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Someone"
    photo = read_photo(saved(upright.rotate(90, expand=True), kind, exif=exif.tobytes()))
    assert (photo.size, photo.mode, photo.info, dict(photo.getexif())) == ((64, 128), "RGB", {}, {})
    assert photo.getpixel((32, 20)) == near(RED)


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_transparency_becomes_white(mode):
    picture = Image.new("RGBA", (8, 8), (0, 0, 0, 0))
    picture.putpixel((4, 4), (9, 9, 9, 255))
    photo = read_photo(saved(picture.convert(mode)))
    assert [photo.getpixel((0, 0)), photo.getpixel((4, 4))] == [(255, 255, 255), near((9, 9, 9))]


def test_other_colour_modes_keep_their_look():
    assert read_photo(saved(disc(RED).convert("CMYK"), "JPEG")).getpixel((48, 48)) == near(RED)
    assert read_photo(saved(Image.new("I;16", (4, 4), 2**15))).getpixel((0, 0)) == near([128] * 3)


def test_a_colour_profile_is_applied_and_a_faulty_one_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")
    assert read_photo(saved(disc(RED), icc_profile=swapped)).getpixel((48, 48)) == near(RED[::-1])
    assert read_photo(saved(disc(RED), icc_profile=b"faulty")).getpixel((48, 48)) == RED


def test_a_50_megapixel_photo_is_shrunk():
    photo = read_photo(saved(Image.new("L", (8160, 6120), 90), "JPEG"))
    assert photo.size == (LONGEST_SIDE, LONGEST_SIDE * 3 // 4)


@pytest.mark.parametrize(
    "size", [(7300, 7300), (10_000, 10_000), (60_000, 60_000), (1, 50_000_000), (500_000, 100)]
)
def test_too_many_pixels_are_refused_before_decoding(size):
    assert refusal(png_claiming(*size)) == "photo_too_many_pixels"  # decoded, it would be damaged


def test_a_large_transparent_picture_is_shrunk_whole():
    picture = Image.new("LA", (7001, 7001))
    picture.paste((9, 255), (0, 3500, 7001, 7001))
    photo = read_photo(saved(picture, compress_level=1))
    assert photo.crop((0, 0, 768, 380)).getcolors() == [(768 * 380, (255, 255, 255))]
    assert photo.crop((0, 388, 768, 768)).getcolors() == [(768 * 380, (9, 9, 9))]


def test_a_small_file_that_needs_too_much_memory_is_refused_and_the_next_is_read():
    webp = saved(Image.new("RGBA", (7200, 7200)), "WEBP", lossless=True, method=0)
    assert refusal(webp) == "photo_too_many_pixels"
    assert read_photo(FILES["WEBP"]).size == (96, 96)


def test_each_refusal_names_its_cause():
    others = [b"", b"<svg/>", b"%PDF-1.7", saved(disc(RED), "TIFF"), saved(disc(RED), "GIF")]
    assert {refusal(content) for content in others} == {"not_a_photo"}
    assert {refusal(content[:-60]) for content in FILES.values()} == {"photo_damaged"}
    assert refusal(FILES["JPEG"].ljust(LARGEST_PHOTO + 1)) == "photo_too_large"
    assert read_photo(FILES["JPEG"].ljust(LARGEST_PHOTO)).size == (96, 96)


@given(st.sampled_from(PHOTO_FORMATS), st.integers(0, 400), st.binary(min_size=1, max_size=4))
def test_a_corrupted_file_is_read_or_refused(kind, at, noise):
    with suppress(InvalidError):
        assert read_photo(FILES[kind][:at] + noise + FILES[kind][at + len(noise) :]).mode == "RGB"
