"""HTTP responses, with the headers that every one of them carries."""

import re
from base64 import b64encode
from hashlib import sha256
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

_SAFETY = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
_STYLE_ELEMENT = re.compile(rb"<style>(.*?)</style>", re.DOTALL)


def response(request: Request, status: HTTPStatus, headers: dict[str, str], body: bytes) -> Response:
    length = {} if status is HTTPStatus.NOT_MODIFIED else {"Content-Length": str(len(body))}
    fields = Headers({**headers, **length, **_SAFETY, "Connection": "close"})
    return Response(status.value, status.phrase, fields, b"" if request.method == "HEAD" else body)


def uncached_response(request: Request, status: HTTPStatus, media_type: str, body: bytes) -> Response:
    headers = {
        "Cache-Control": "no-store",
        "Content-Security-Policy": security_policy(b""),
        "Content-Type": media_type,
    }
    return response(request, status, headers, body)


def plain_response(request: Request, status: HTTPStatus, text: str) -> Response:
    return uncached_response(request, status, "text/plain; charset=utf-8", f"{text}\n".encode())


def security_policy(page: bytes) -> str:
    """The content security policy, which allows the page's own style elements by their hashes.

    Images may be `data:`, as is the picture that the ledger draws for sharing.
    """
    digests = (b64encode(sha256(style).digest()).decode() for style in _STYLE_ELEMENT.findall(page))
    styles = " ".join(["'self'", *(f"'sha256-{digest}'" for digest in digests)])
    return (
        f"default-src 'none'; script-src 'self'; style-src {styles}; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    )
