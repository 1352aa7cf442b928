"""From the bytes of a picture to plain, upright sRGB pixels."""

import io
import math
import warnings
from collections.abc import Sequence
from contextlib import suppress

import pillow_heif
from PIL import AvifImagePlugin, ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from shop.infra.errors import InvalidError

MOST_PIXELS = 52_000_000  # a "50-megapixel" camera makes slightly more than 50
MOST_PIXELS_A_SIDE = 30_000  # twice a phone's widest panorama
LONGEST_SIDE = 768
STRIP_ROWS = 64  # of the reduced picture

pillow_heif.register_heif_opener()
AvifImagePlugin.DEFAULT_MAX_THREADS = 1  # each thread's stack counts against the limit on memory
warnings.simplefilter("error", Image.DecompressionBombWarning)


def decode(content: bytes, formats: Sequence[str]) -> Image.Image:
    """An RGB picture of at most `LONGEST_SIDE`. Raises `InvalidError` if it cannot be decoded."""
    try:
        with Image.open(io.BytesIO(content), formats=list(formats)) as image:
            if image.width * image.height > MOST_PIXELS or max(image.size) > MOST_PIXELS_A_SIDE:
                raise Image.DecompressionBombError
            return _to_upright_srgb(image)
    except UnidentifiedImageError:
        message = "The file is not a JPEG, PNG, WebP or HEIC picture."
        raise InvalidError("not_a_photo", message) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        megapixels = MOST_PIXELS // 10**6
        raise InvalidError(
            "photo_too_many_pixels",
            f"The photo has more than {megapixels} megapixels, "
            f"or more than {MOST_PIXELS_A_SIDE:,} pixels on a side.",
            megapixels=megapixels,
        ) from None
    except MemoryError:
        raise InvalidError("photo_too_many_pixels", "The photo is too large to decode.") from None
    except Exception as error:  # the decoders share no base class
        raise InvalidError("photo_damaged", "The photo is damaged or cut short.") from error


def _to_upright_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a JPEG is decoded at a fraction of its size
    mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    image = _reduced(image, mode)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image = ImageOps.exif_transpose(image)
    plain = Image.new("RGB", image.size, "white")
    plain.paste(_in_srgb(image, profile), mask=image if mode == "RGBA" else None)
    return plain


def _reduced(image: Image.Image, mode: str) -> Image.Image:
    """Converts and shrinks strip by strip, so that no second copy is made at full size."""
    image.load()  # loading may rotate it
    factor = max(max(image.size) // (2 * LONGEST_SIDE), 1)
    small = Image.new(mode, [math.ceil(side / factor) for side in image.size])
    small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    for top in range(0, image.height, rows := STRIP_ROWS * factor):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode == "I;16":  # Pillow would clip sixteen bits to eight
            strip = strip.point(lambda level: level / 257)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save in wider colour spaces, whose numbers would read as duller colours."""
    if profile:
        with suppress(ImageCms.PyCMSError):  # a browser ignores a faulty profile too
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image
