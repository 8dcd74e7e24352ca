"""The daily backup."""

from storage.files import back_up_daily

__all__ = ["back_up_daily"]
