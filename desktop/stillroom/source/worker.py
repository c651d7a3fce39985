"""A parser process. It may crash or be ended at any moment, and holds nothing that matters."""

import faulthandler
import gc
import marshal
import os
from pathlib import Path
from typing import IO

from stillroom.source.extraction import extract
from stillroom.source.pipe import receive, send


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    # Reading makes many objects and no cycles, so collections would only cost time.
    gc.set_threshold(100_000)
    send(answers, b"ready")
    with Path(os.devnull).open("w") as nowhere:
        while (request := receive(requests)) is not None:
            deadline, *question = marshal.loads(request)
            # This watchdog is a C thread: it fires even while a grammar holds the interpreter,
            # and whether or not the parent is still there.
            faulthandler.dump_traceback_later(deadline, exit=True, file=nowhere)
            answer = marshal.dumps(extract(*question))
            faulthandler.cancel_dump_traceback_later()
            send(answers, answer)
