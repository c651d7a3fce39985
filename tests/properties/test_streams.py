"""Transcripts, hooks' payloads, and the frames between a relay and the app."""

import json
import socket
from contextlib import closing, suppress

from hypothesis import given
from hypothesis import strategies as st

from stillroom.bridge.hooks.payload import Payload
from stillroom.core.errors import FormatError
from stillroom.core.platform.link import SocketLink
from stillroom.memory.transcripts import claude, codex
from stillroom.memory.transcripts.lines import Message, Skipped, read_lines
from tests.properties.seeded import json_values, seeded

KEYS = ("type", "message", "content", "payload", "text", "role", "cwd", "timestamp", "attachment")
VALUES = json_values(KEYS, ["user", "event_msg", "user_message", "text", "Use tabs", "2026-01-01"])
LINES = st.fixed_dictionaries(
    {"type": st.sampled_from(["user", "event_msg", "session_meta"])},
    optional=dict.fromkeys(KEYS[1:4], VALUES),
)


def test_damage_to_a_transcript_costs_only_the_damaged_lines(tmp_path):
    file = tmp_path / "chat.jsonl"

    @seeded
    @given(st.lists(LINES, max_size=3), st.binary(max_size=8))
    def holds(lines, noise):
        damaged = b"x" + noise.replace(b"\n", b"") + b"\n"
        file.write_bytes(b"".join(damaged + json.dumps(line).encode() + b"\r\n" for line in lines))
        assert [line for _, line in read_lines(file) if line] == lines
        for client in (claude, codex):
            client.opening(file, lines)
            assert all(isinstance(client.message(line), Message | Skipped) for line in lines)

    holds()


@seeded
@given(VALUES.map(json.dumps).map(str.encode) | st.binary(max_size=8), st.sampled_from(KEYS))
def test_a_payload_is_refused_or_gives_fields_of_the_type_asked_for(content, name):
    with suppress(FormatError):
        payload = Payload.read(content)
        texts = [payload.text(name), payload.part(name).text(name), *payload.texts(name)]
        assert all(isinstance(text, str) for text in texts)


@seeded
@given(st.lists(st.binary(max_size=20), min_size=1, max_size=4), st.integers(1, 4))
def test_frames_arrive_as_sent_and_one_that_is_cut_short_never_does(messages, missing):
    near, far = socket.socketpair()
    with closing(SocketLink(near)) as sender, closing(SocketLink(far)) as receiver:
        for message in messages:
            sender.send(message)
        near.sendall(far.recv(1000)[:-missing])
        near.shutdown(socket.SHUT_WR)
        assert list(iter(receiver.receive, None)) == messages[:-1]
