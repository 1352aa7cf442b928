"""From the bytes of a picture to plain, upright sRGB pixels."""

import io
import threading
from collections.abc import Sequence
from contextlib import suppress

import pillow_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from shop.errors import InvalidError

LARGEST_PHOTO = 10 * 2**20  # bytes
MOST_PIXELS = 52_000_000  # a "50-megapixel" camera makes slightly more than 50
LONGEST_SIDE = 768
PHOTO_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")

# A small file may unpack to 200 MB.
_DECODERS = threading.BoundedSemaphore(2)

pillow_heif.register_heif_opener()


def read_photo(content: bytes, formats: Sequence[str] = PHOTO_FORMATS) -> Image.Image:
    """An RGB picture of at most `LONGEST_SIDE`, without metadata. It blocks while decoding."""
    if len(content) > LARGEST_PHOTO:
        raise InvalidError("photo_too_large", "The photo is larger than 10 MB.", megabytes=10)
    try:
        with _DECODERS, Image.open(io.BytesIO(content), formats=list(formats)) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return _plain(image)
    except UnidentifiedImageError:
        raise InvalidError(
            "not_a_photo", "The file is not a JPEG, PNG, WebP or HEIC picture."
        ) from None
    except Image.DecompressionBombError:
        megapixels = MOST_PIXELS // 10**6
        raise InvalidError(
            "photo_too_many_pixels",
            f"The photo has more than {megapixels} megapixels.",
            megapixels=megapixels,
        ) from None
    except Exception as error:  # the decoders share no base class
        raise InvalidError("photo_damaged", "The photo is damaged or cut short.") from error


def _plain(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # a JPEG is decoded at a fraction of its size
    if image.mode == "I;16":  # Pillow would clip sixteen bits to eight
        image = image.point(lambda level: level / 257)
    mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image = ImageOps.exif_transpose(image)
    plain = Image.new("RGB", image.size, "white")
    plain.paste(_in_srgb(image, profile), mask=image if mode == "RGBA" else None)
    return plain


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save in wider colour spaces, whose numbers would read as duller colours."""
    if profile:
        with suppress(ImageCms.PyCMSError):  # a browser ignores a faulty profile too
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB")
                or image
            )
    return image
