"""What the property tests share. They are seeded, so every run tries the same inputs."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)

WORDS = st.text("abcxyz", min_size=1, max_size=6)


def made_of(*pieces, most=14):
    """Texts of a format's own signs, which reach far more of its parser than random letters do."""
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


def json_values(keys, texts):
    return st.recursive(
        st.none() | st.booleans() | st.integers(-2, 3) | st.sampled_from(texts),
        lambda inner: (
            st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(keys), inner, max_size=4)
        ),
        max_leaves=8,
    )
