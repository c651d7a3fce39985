"""Groups calls by what they call, as far as that can be told without types."""

import builtins
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from stillroom.mining.candidate import MIN_SITES, commonest
from stillroom.mining.corpus import Corpus, Occurrence, group_by
from stillroom.mining.names import Name, head_of, short_name, words_of

_LOG_LEVELS = ("debug", "info", "warn", "warning", "error")


class Callee(NamedTuple):
    """`field` is `name`, or `method` for a method that is taken to be the same on any receiver."""

    field: str
    identity: str
    sites: list[Occurrence]

    @property
    def where(self) -> dict[str, list[str]]:
        return {self.field: sorted({fact[self.field] for _, fact in self.sites})}

    @property
    def name(self) -> Name:
        """As an example would write it."""
        if self.field == "method":
            return Name.method(self.identity)
        return commonest(Name.of(fact) for _, fact in self.sites)

    @property
    def shown(self) -> str:
        resolved, written = self.name
        if self.field == "method":
            return self.identity
        is_clear = "." in written or (self.identity == written and written not in vars(builtins))
        return written if is_clear else short_name(resolved)


def callees(corpus: Corpus, calls: Iterable[Occurrence]) -> Iterator[Callee]:
    """Those that are called often enough to have a convention."""
    modules = {
        head_of(fact["module"])
        for _, fact in corpus.each("import")
        if fact["form"] in ("module", "default")
    }
    known: dict[tuple[str, bool], list[tuple[str, str]]] = {}

    def identify(name: str, method: str, *, is_resolved: bool) -> list[tuple[str, str]]:
        head = head_of(name)
        is_type = (head[:1].isupper() and not head.isupper()) or head in ("JSON", "URL")
        is_static = is_resolved or head in modules or is_type or "." not in name
        if is_static and "(" not in name and "?" not in name:
            return [("name", corpus.identity(name))]
        if name.count(".") == 1 and method in _LOG_LEVELS:
            return [("name", name)]
        return [("method", method)] if len(words_of(method)) > 1 else []

    def keys(site: Occurrence) -> list[tuple[str, str]]:
        fact = site.fact
        name, is_resolved = fact.get("name", "?"), "written" in fact
        if (name, is_resolved) not in known:
            known[name, is_resolved] = identify(
                name, fact.get("method", ""), is_resolved=is_resolved
            )
        return known[name, is_resolved]

    for (field, identity), sites in group_by(calls, keys).items():
        if len(sites) >= MIN_SITES:
            yield Callee(field, identity, sites)
