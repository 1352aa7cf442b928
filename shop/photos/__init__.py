"""Search by photo: reading a shopper's photo, and finding the products that look like it."""

from shop.photos.index import PhotoIndex, open_photos
from shop.photos.reading import LARGEST_PHOTO, read_photo
from shop.photos.uploads import Uploads

__all__ = ["LARGEST_PHOTO", "PhotoIndex", "Uploads", "open_photos", "read_photo"]
