"""A provider's key: in the OS keyring or the environment, and never in a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from stillroom.agent.providers.provider import Provider
from stillroom.core.errors import RefusedError, StillroomError

KEYRING = "keyring"

_SERVICE = "stillroom"


class NoKeyringError(StillroomError):
    """This machine has no keyring, or it is locked."""


@dataclass(frozen=True)
class Key:
    secret: str = field(repr=False)
    # `KEYRING`, or the name of an environment variable.
    source: str


def find_key(provider: Provider) -> Key | None:
    """A variable that the person named comes first, then the keyring, then the usual variable."""
    from_environment = _from_environment(provider)
    if provider.key_variable and from_environment:
        return from_environment
    with suppress(NoKeyringError):
        return _from_keyring(provider) or from_environment
    return from_environment


def require_key(provider: Provider) -> Key | None:
    """None for a server that may take no key."""
    key = find_key(provider)
    if key is None and provider.needs_key:
        # A missing or locked keyring is the better message.
        _from_keyring(provider)
        raise StillroomError(
            f"There is no key for {provider.name}.",
            f"Give it in Settings or with `stillroom provider key {provider.name}`, or set "
            f"{provider.key_variables[0]}.",
        )
    return key


def store_key(provider: Provider, secret: str) -> None:
    import keyring

    secret = _cleaned(secret, "The key")
    with _naming_failures(provider):
        keyring.set_password(_SERVICE, _account(provider), secret)


def forget_key(provider: Provider) -> bool:
    """Whether the keyring had one."""
    import keyring

    if _from_keyring(provider) is None:
        return False
    with _naming_failures(provider):
        keyring.delete_password(_SERVICE, _account(provider))
    return True


def _from_environment(provider: Provider) -> Key | None:
    for variable in provider.key_variables:
        if secret := os.environ.get(variable, "").strip():
            return Key(_cleaned(secret, variable), variable)
    return None


def _from_keyring(provider: Provider) -> Key | None:
    import keyring

    with _naming_failures(provider):
        secret = keyring.get_password(_SERVICE, _account(provider))
    return Key(_cleaned(secret, "The key in the keyring"), KEYRING) if secret else None


def _account(provider: Provider) -> str:
    """A key is kept for one address, so that a changed address is never sent the old one's."""
    return f"{provider.name} at {provider.url}"


def _cleaned(secret: str, what: str) -> str:
    secret = secret.removeprefix("\ufeff").strip()
    if not secret:
        raise RefusedError(f"{what} is empty.", "Copy it again, with nothing around it.")
    # An HTTP client would refuse these with an error that quotes the key.
    if not (secret.isascii() and secret.isprintable()) or " " in secret:
        raise RefusedError(
            f"{what} holds a space, a line break or a character that no key has.",
            "Copy it again, with nothing around it.",
        )
    return secret


@contextmanager
def _naming_failures(provider: Provider) -> Iterator[None]:
    from keyring import errors

    if provider.key_variables:
        other_way = f"put the key in the environment variable {provider.key_variables[0]}."
    else:
        other_way = (
            "put the key in an environment variable, and name that with "
            f"`stillroom provider key {provider.name} --variable NAME`."
        )
    try:
        yield
    except errors.NoKeyringError:
        raise NoKeyringError(
            "This machine has no keyring, and Stillroom keeps no key in a file.",
            f"Start one, such as GNOME Keyring or KWallet, or {other_way}",
        ) from None
    # Each backend lets its own library's errors through, and they may quote the key.
    except Exception as error:
        raise NoKeyringError(
            f"The keyring is locked or does not answer ({type(error).__name__}).",
            f"Unlock it, or {other_way}",
        ) from None
