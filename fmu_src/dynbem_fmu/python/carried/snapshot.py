"""An instance as bytes: a signature, a checksum, a line of JSON, and the values."""

import json
import zlib
from dataclasses import asdict

import numpy as np

from .instance import Instance, Progress, Refusal

SIGNATURE = b"dynbem-fmu python\n"
VERSION = 1


def save(instance: Instance) -> bytes:
    header = {"version": VERSION, "guid": instance.layout.guid, **asdict(instance.progress)}
    body = json.dumps(header).encode() + b"\n" + instance.values.tobytes()
    return SIGNATURE + _checksum(body) + body


def restore(instance: Instance, saved: bytes) -> None:
    if not saved.startswith(SIGNATURE):
        raise Refusal("the saved state is not one of a Python FMU of dynbem-fmu")
    body = saved[len(SIGNATURE) + 4 :]
    if not body or saved != SIGNATURE + _checksum(body) + body:
        raise Refusal("the saved state is truncated or damaged")
    line, _, values = body.partition(b"\n")
    header = json.loads(line)
    if header.pop("version") != VERSION:
        raise Refusal("the saved state has a format version that this FMU cannot read")
    if header.pop("guid") != instance.layout.guid:
        raise Refusal("the saved state belongs to another FMU")
    instance.progress = Progress(**header)
    instance.values[:] = np.frombuffer(values)


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "little")
