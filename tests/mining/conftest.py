from tests.source.conftest import tree

__all__ = ["tree"]
