"""The service worker, with the list of the files that make up this version."""

import base64
import hashlib
import json
from collections.abc import Mapping

from wordle.builder.node import ROOT, digest


def service_worker(files: Mapping[str, bytes], on_demand: tuple[str, ...]) -> bytes:
    """`on_demand` ends the paths of the files that are stored only once they are asked for."""
    source = (ROOT / "static/service-worker.js").read_bytes()
    hashes = {name: _integrity(content) for name, content in sorted(files.items())}
    release = {
        "version": digest([source, json.dumps(hashes).encode()]),
        "files": {name: value for name, value in hashes.items() if not name.endswith(on_demand)},
        "onDemand": {name: value for name, value in hashes.items() if name.endswith(on_demand)},
    }
    return f"const RELEASE = {json.dumps(release, indent=2)};\n".encode() + source


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
