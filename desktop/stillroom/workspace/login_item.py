from stillroom.core.platform.login_item import login_item

__all__ = ["login_item"]
