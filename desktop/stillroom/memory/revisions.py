"""How far memory has come, as text: which databases hold it, and a count for each collection."""

from stillroom.core.records import GLOBAL_MEMORIES, MEMORIES, MEMORY_COLLECTIONS, Records


def revision_of(records: Records) -> str:
    counts = ".".join(str(records.revision(each)) for each in MEMORY_COLLECTIONS)
    return f"{records.identity(MEMORIES)} {records.identity(GLOBAL_MEMORIES)} {counts}"


def counts_in(revision: str) -> dict[str, int]:
    """By collection."""
    counts = revision.rpartition(" ")[2].split(".")
    return dict(zip(MEMORY_COLLECTIONS, map(int, counts), strict=True))


def follows(revision: str, earlier: str) -> bool:
    """False if `earlier` is empty, or if a database has been replaced or wound back since."""
    project, shared, _ = revision.split(" ")
    # There may have been no global database yet.
    if not earlier.startswith((f"{project} {shared} ", f"{project}  ")):
        return False
    counts = counts_in(revision)
    return all(count <= counts[collection] for collection, count in counts_in(earlier).items())
