"""Asking a thinker in batches, a few at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from stillroom.core.errors import StillroomError
from stillroom.core.progress import Progress
from stillroom.soul.cache import StageCache

BATCH_CHARACTERS = 6000

_MOST_IN_A_BATCH = 12

Question = TypeVar("Question")


def ask_in_batches(
    questions: Mapping[str, Question],
    size_of: Callable[[Question], int],
    ask: Callable[[list[Question]], Sequence[object]],
    *,
    cache: StageCache,
    concurrency: int,
    stage: str,
    progress: Progress,
) -> None:
    """Puts each answer in the cache under its question's key. A failure keeps those so far."""

    def answer(keys: list[str]) -> int:
        answers = ask([questions[key] for key in keys])
        if len(answers) != len(keys):
            raise StillroomError(
                f"The model gave {len(answers)} answers to {len(keys)} questions.",
                "Try again, or choose another model.",
            )
        cache.put_all(dict(zip(keys, answers, strict=True)))
        return len(keys)

    batches = _batches({key: size_of(question) for key, question in questions.items()})
    running: set[Future[int]] = set()
    done = 0
    with ThreadPoolExecutor(concurrency) as pool:
        while done < len(questions):
            progress(stage, done, len(questions))
            # No batch waits in the pool, so none is paid for after a failure.
            running |= {pool.submit(answer, k) for k in islice(batches, concurrency - len(running))}
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            done += sum(future.result() for future in finished)


def _batches(sizes: Mapping[str, int]) -> Iterator[list[str]]:
    batch: list[str] = []
    total = 0
    for key, size in sizes.items():
        if batch and (total + size > BATCH_CHARACTERS or len(batch) == _MOST_IN_A_BATCH):
            yield batch
            batch, total = [], 0
        batch.append(key)
        total += size
    if batch:
        yield batch
