"""The edit that sets values in a settings file, and leaves all else as it is written."""

from collections.abc import Mapping

from stillroom.core.change import FileEdit
from stillroom.core.errors import FormatError, RefusedError
from stillroom.core.formats.toml_keys import Keys
from stillroom.core.layout import PERSONAL_SETTINGS, SETTINGS_FILE
from stillroom.core.redaction import redact
from stillroom.core.settings.file import SettingsFile
from stillroom.core.text import encode

# None removes a value or a table.
Values = Mapping[Keys, object]

# An emptied file is removed, which would leave a link to the person's dotfiles dangling.
_LEFT_IN_A_LINKED_FILE = "# Stillroom's settings\n"


def settings_edit(file: SettingsFile, values: Values) -> FileEdit:
    from stillroom.core.formats.toml_edits import with_values

    before = file.content()
    text = file.text_of(before)
    # Raises, with the line, if it is no TOML.
    file.table_of(text)
    if redact(text) != text:
        raise FormatError(
            f"{file.name} seems to hold a key or password, which an edit would copy into History.",
            "Remove that from the file, even from a comment.",
        )
    try:
        written = with_values(text, values)
    except FormatError as error:
        raise FormatError(f"{file.name}: {error.cause}", error.next_step) from error
    if redact(written) != written:
        raise RefusedError(
            "That seems to hold a key or password, and no file may.",
            "Leave it out. `stillroom provider key` puts a key in the keyring.",
        )
    path = SETTINGS_FILE if file.root else PERSONAL_SETTINGS
    if written == text:
        return FileEdit(path, before, before)
    if not written.strip() and file.path.is_symlink():
        written = _LEFT_IN_A_LINKED_FILE
    return FileEdit(path, before, encode(written, before) if written.strip() else None)
