"""A throwaway certificate for a server on loopback."""

import subprocess
from pathlib import Path


def write_self_signed(certificate: Path, key: Path) -> None:
    subject = ["-x509", "-nodes", "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-newkey", "rsa:2048", "-keyout", str(key), "-out", str(certificate)]
    subprocess.run(["openssl", "req", *subject, *files], check=True, capture_output=True)
