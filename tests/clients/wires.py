"""The four model APIs that the clients speak: how to read a request, and how to stream an answer."""

import json
import uuid


def sse(*events):
    return "".join((f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
                   for event in events)


def new_id(prefix):
    return prefix + uuid.uuid4().hex[:20]


class Anthropic:
    @staticmethod
    def turns(body):
        """Each as (whether the model made it, the turn)."""
        return [(message["role"] == "assistant", message) for message in body["messages"]]

    @staticmethod
    def answer(text, calls):
        blocks = [({"type": "tool_use", "id": new_id("toolu_"), "name": name, "input": {}},
                   {"type": "input_json_delta", "partial_json": json.dumps(arguments)}) for name, arguments in calls]
        blocks = blocks or [({"type": "text", "text": ""}, {"type": "text_delta", "text": text})]
        usage = {"input_tokens": 1, "output_tokens": 1}
        events = [{"type": "message_start", "message": {"id": new_id("msg_"), "type": "message", "role": "assistant",
                                                        "model": "mock", "content": [], "usage": usage}}]
        for index, (block, delta) in enumerate(blocks):
            events += [{"type": "content_block_start", "index": index, "content_block": block},
                       {"type": "content_block_delta", "index": index, "delta": delta},
                       {"type": "content_block_stop", "index": index}]
        end = {"type": "message_delta", "delta": {"stop_reason": "tool_use" if calls else "end_turn"}, "usage": usage}
        return sse(*events, end, {"type": "message_stop"})


class Responses:
    @staticmethod
    def turns(body):
        return [(item.get("role") == "assistant" or item.get("type") == "function_call", item)
                for item in body["input"]]

    @staticmethod
    def answer(text, calls):
        items = [{"type": "function_call", "call_id": new_id("call_"), "name": name.split(".")[-1],
                  "arguments": json.dumps(arguments), **({"namespace": name.split(".")[0]} if "." in name else {})}
                 for name, arguments in calls]
        items = items or [{"type": "message", "role": "assistant", "id": new_id("msg_"),
                           "content": [{"type": "output_text", "text": text}]}]
        response = {"id": new_id("resp_"), "usage": {"input_tokens": 1, "output_tokens": 1, "total_tokens": 2}}
        return sse({"type": "response.created", "response": response},
                   *({"type": "response.output_item.done", "item": item} for item in items),
                   {"type": "response.completed", "response": response})


class Gemini:
    @staticmethod
    def turns(body):
        return [(content["role"] == "model", content) for content in body["contents"]]

    @staticmethod
    def answer(text, calls):
        parts = [{"functionCall": {"name": name, "args": arguments}} for name, arguments in calls] or [{"text": text}]
        return sse({"candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
                    "usageMetadata": {"promptTokenCount": 1, "totalTokenCount": 2}})


class Completions:
    turns = Anthropic.turns

    @staticmethod
    def answer(text, calls):
        tools = [{"index": index, "id": new_id("call_"), "type": "function",
                  "function": {"name": name, "arguments": json.dumps(arguments)}}
                 for index, (name, arguments) in enumerate(calls)]
        delta = {"role": "assistant", **({"tool_calls": tools} if tools else {"content": text})}
        choices = [{"delta": delta}, {"delta": {}, "finish_reason": "tool_calls" if tools else "stop"}]
        chunk = {"id": new_id("chat_"), "object": "chat.completion.chunk", "created": 1, "model": "mock"}
        return sse(*({**chunk, "choices": [{"index": 0, **choice}]} for choice in choices)) + "data: [DONE]\n\n"


def wire_of(path):
    """None for anything but a streamed reply."""
    endings = {"/messages": Anthropic, "/responses": Responses, ":streamGenerateContent": Gemini,
               "/chat/completions": Completions}
    return next((wire for ending, wire in endings.items() if path.split("?")[0].endswith(ending)), None)
