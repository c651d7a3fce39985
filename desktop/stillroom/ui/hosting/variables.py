"""The theme as CSS variables. Widgets rely on these names: only add."""

from stillroom.ui.theme.colours import DARK, colours
from stillroom.ui.theme.metrics import RADIUS, code_font, text_font

_COLOURS = (
    "page", "panel", "hover", "selected", "line", "outline",
    "text", "muted", "accent", "good", "warning", "danger",
    "good_ground", "warning_ground", "danger_ground", "accent_fill", "on_accent",
)  # fmt: skip


def theme_variables() -> dict[str, str]:
    palette = colours()
    return {
        **{f"--{name.replace('_', '-')}": getattr(palette, name) for name in _COLOURS},
        "--color-scheme": "dark" if palette is DARK else "light",
        "--font": f'"{text_font().family()}", sans-serif',
        "--code-font": f'"{code_font().family()}", monospace',
        "--font-size": f"{text_font().pointSizeF()}pt",
        "--radius": f"{RADIUS}px",
    }
