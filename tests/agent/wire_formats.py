"""An answer as each provider's server writes it: whole, or as the events of a stream."""

import json
from dataclasses import dataclass, field
from itertools import count

_call_numbers = count(1)


@dataclass(frozen=True)
class Answer:
    text: str = ""
    # Each tool's name and arguments.
    calls: list[tuple[str, dict]] = field(default_factory=list)
    # Asked and answered. None for a server that does not count.
    tokens: tuple[int, int] | None = (10, 5)
    ran_out: bool = False

    @property
    def pieces(self):
        return [self.text[start : start + 8] for start in range(0, len(self.text), 8)]


def _event(data, name=""):
    return (f"event: {name}\n" if name else "") + f"data: {json.dumps(data)}\n\n"


class OpenAI:
    def whole(self, answer):
        message = {"role": "assistant", "content": answer.text or None}
        if answer.calls:
            message["tool_calls"] = self._calls(answer)
        choice = {"index": 0, "message": message, "finish_reason": self._reason(answer)}
        return self._envelope("chat.completion", [choice]) | self._usage(answer)

    def events(self, answer):
        """What the answer says, and then the events that end it."""

        def chunk(delta, reason=None):
            choice = {"index": 0, "delta": delta, "finish_reason": reason}
            return self._envelope("chat.completion.chunk", [choice])

        said = [chunk({"role": "assistant", "content": piece}) for piece in answer.pieces]
        said += [chunk({"tool_calls": [call]}) for call in self._calls(answer)]
        end = chunk({}, self._reason(answer)) | self._usage(answer)
        return list(map(_event, said)), [_event(end), "data: [DONE]\n\n"]

    def texts_to_embed(self, body):
        return body["input"]

    def vectors(self, vectors):
        data = [{"object": "embedding", "index": i, "embedding": v} for i, v in enumerate(vectors)]
        usage = {"prompt_tokens": len(data), "total_tokens": len(data)}
        return {"object": "list", "model": "small", "data": data, "usage": usage}

    def error(self, status, message):
        return {"error": {"message": message, "type": "error", "code": None}}

    def _envelope(self, kind, choices):
        return {"id": "1", "object": kind, "created": 1, "model": "small", "choices": choices}

    def _calls(self, answer):
        return [
            {
                "index": index,
                "id": f"call_{next(_call_numbers)}",
                "type": "function",
                "function": {"name": name, "arguments": json.dumps(arguments)},
            }
            for index, (name, arguments) in enumerate(answer.calls)
        ]

    def _reason(self, answer):
        return "length" if answer.ran_out else "tool_calls" if answer.calls else "stop"

    def _usage(self, answer):
        if not answer.tokens:
            return {}
        asked, answered = answer.tokens
        counts = {"prompt_tokens": asked, "completion_tokens": answered}
        return {"usage": counts | {"total_tokens": asked + answered}}


class Anthropic:
    def whole(self, answer):
        blocks = [{"type": "text", "text": answer.text}] if answer.text else []
        blocks += [self._call(name, arguments) for name, arguments in answer.calls]
        return self._message(answer) | {"content": blocks, "stop_reason": self._reason(answer)}

    def events(self, answer):
        blocks = []
        if answer.text:
            deltas = [{"type": "text_delta", "text": piece} for piece in answer.pieces]
            blocks.append(({"type": "text", "text": ""}, deltas))
        for name, arguments in answer.calls:
            delta = {"type": "input_json_delta", "partial_json": json.dumps(arguments)}
            blocks.append((self._call(name, {}), [delta]))
        message = self._message(answer)
        said = [{"type": "message_start", "message": message}]
        for index, (block, deltas) in enumerate(blocks):
            said.append({"type": "content_block_start", "index": index, "content_block": block})
            said += [{"type": "content_block_delta", "index": index, "delta": d} for d in deltas]
            said.append({"type": "content_block_stop", "index": index})
        stop = {"stop_reason": self._reason(answer), "stop_sequence": None}
        end = [
            {"type": "message_delta", "delta": stop, "usage": message["usage"]},
            {"type": "message_stop"},
        ]
        return [[_event(each, each["type"]) for each in events] for events in (said, end)]

    def error(self, status, message):
        return {"type": "error", "error": {"type": "api_error", "message": message}}

    def _message(self, answer):
        asked, answered = answer.tokens or (0, 0)
        return {
            "id": "1",
            "type": "message",
            "role": "assistant",
            "model": "small",
            "content": [],
            "stop_reason": None,
            "usage": {"input_tokens": asked, "output_tokens": answered},
        }

    def _call(self, name, arguments):
        number = next(_call_numbers)
        return {"type": "tool_use", "id": f"toolu_{number}", "name": name, "input": arguments}

    def _reason(self, answer):
        return "max_tokens" if answer.ran_out else "tool_use" if answer.calls else "end_turn"


class Gemini:
    def whole(self, answer):
        parts = [{"text": answer.text}] if answer.text else []
        return self._last(answer, parts + self._calls(answer))

    def events(self, answer):
        parts = [{"text": piece} for piece in answer.pieces] + self._calls(answer)
        said = [_event(self._chunk([part])) for part in parts]
        return said, [_event(self._last(answer, [{"text": ""}]))]

    def texts_to_embed(self, body):
        return [each["content"]["parts"][0]["text"] for each in body["requests"]]

    def vectors(self, vectors):
        return {"embeddings": [{"values": vector} for vector in vectors]}

    def error(self, status, message):
        return {"error": {"code": status, "message": message, "status": "UNKNOWN"}}

    def _chunk(self, parts, **fields):
        candidate = {"content": {"role": "model", "parts": parts}, **fields}
        return {"candidates": [candidate], "modelVersion": "small", "responseId": "1"}

    def _last(self, answer, parts):
        chunk = self._chunk(parts, finishReason="MAX_TOKENS" if answer.ran_out else "STOP")
        if answer.tokens:
            asked, answered = answer.tokens
            chunk["usageMetadata"] = {"promptTokenCount": asked, "candidatesTokenCount": answered}
        return chunk

    def _calls(self, answer):
        return [{"functionCall": {"name": name, "args": args}} for name, args in answer.calls]


FORMATS = {"ollama": OpenAI(), "openai": OpenAI(), "anthropic": Anthropic(), "gemini": Gemini()}
