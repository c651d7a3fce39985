"""Where the offscreen child starts, so that it can say why the engine does not load."""

import json
from typing import IO

from stillroom_sandbox.errors import engine_failure


def serve(requests: IO[bytes], answers: IO[bytes]) -> None:
    try:
        from stillroom_sandbox import offscreen
    except ImportError as error:
        answers.write(json.dumps({"unavailable": str(engine_failure(error))}).encode() + b"\n")
        answers.flush()
    else:
        offscreen.serve(requests, answers)
