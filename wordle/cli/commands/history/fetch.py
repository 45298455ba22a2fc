"""Asking the Times' unofficial address for one past day's answer."""

import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.exceptions import (
    HTTPError,
    InvalidHeader,
    MaxRetryError,
    NewConnectionError,
    ProtocolError,
)

from wordle import __version__
from wordle.errors import DataError, InputError
from wordle.reports.history.answers import FIRST_DAY
from wordle.rules import quoted

DEFAULT_URL = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
MAX_REPLY_BYTES = 65_536
TRIES = 3
LONGEST_WAIT = 120  # seconds: a server that asks for more is left alone until the next run
_PASSING_STATUSES = (429, *range(500, 600))
_HEADERS = {"User-Agent": f"Wordpath/{__version__} (history update)", "Accept": "application/json"}


def last_ended_day(now: datetime | None = None) -> date:
    """The latest date that is over in every time zone. The last of them is UTC-12."""
    moment = (now or datetime.now(UTC)).astimezone(UTC)
    return (moment - timedelta(hours=12)).date() - timedelta(days=1)


def checked_url(text: str) -> str:
    """An address with `{date}` in it. A folder's address gets `/{date}.json`."""
    try:
        parts = urlsplit(text)
        is_sound = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or not re.fullmatch(r"[!-~]+", text):
        raise InputError(f"{quoted(text)} is not an http or https address.")
    url = text.replace("YYYY-MM-DD", "{date}")
    return url if "{date}" in url else url.rstrip("/") + "/{date}.json"


class _PoliteRetry(urllib3.Retry):
    """Waits before the second try too, and gives up rather than cut a wait short."""

    def sleep(self, response: urllib3.BaseHTTPResponse | None = None) -> None:
        asked = 0.0
        if response:
            with suppress(InvalidHeader, ValueError, OverflowError):
                asked = self.get_retry_after(response) or 0
            if asked > LONGEST_WAIT:
                wait = f"asks for a wait of more than {LONGEST_WAIT} s"
                raise DataError(f"the server answered {response.status}, and {wait}")
        time.sleep(max(asked, self.backoff_factor * 2 ** len(self.history)))


@dataclass(frozen=True)
class Source:
    url: str
    pause: float
    timeout: float

    def answer_of(self, day: date) -> str:
        """Five lower-case letters, or a DataError whose message is a clause."""
        try:
            return answer_in(self._reply(self.url.replace("{date}", day.isoformat())), day)
        except MaxRetryError as error:
            raise DataError(f"{self._fault(error.reason)} ({TRIES} tries)") from error
        except HTTPError as error:
            raise DataError(self._fault(error)) from error

    def _reply(self, url: str) -> bytes:
        retry: urllib3.Retry = _PoliteRetry(
            TRIES - 1,
            status_forcelist=_PASSING_STATUSES,
            backoff_factor=self.pause,
            raise_on_status=False,
            respect_retry_after_header=False,  # which would make a 413 worth another try
        )
        with _connections_for(url) as connections:
            while True:
                with connections.request(
                    "GET", url, retries=retry, timeout=self.timeout, preload_content=False
                ) as reply:
                    try:
                        return _body_of(reply)
                    except HTTPError as error:  # urllib3 retries only up to a streamed body
                        retry = (reply.retries or retry).increment("GET", url, error=error)
                retry.sleep()

    def _fault(self, error: Exception | None) -> str:
        is_timeout = isinstance(error, urllib3.exceptions.TimeoutError)
        if is_timeout and not isinstance(error, NewConnectionError):  # which urllib3 counts as one
            return f"timed out after {self.timeout:g} s"
        if isinstance(error, ProtocolError):
            return "the connection failed: the reply broke off"
        detail = getattr(error and error.__cause__, "strerror", None) or type(error).__name__
        return f"the connection failed: {detail}"


def _body_of(reply: urllib3.BaseHTTPResponse) -> bytes:
    if reply.status >= 300:
        tries = f" ({TRIES} tries)" * (reply.status in _PASSING_STATUSES)
        raise DataError(f"the server answered {reply.status}{tries}")
    body = reply.read(MAX_REPLY_BYTES + 1)
    # Where no length was announced, only an object left open shows that the reply broke off.
    is_open = not body or body.count(b"{") > body.count(b"}")
    if is_open and "Content-Length" not in reply.headers and len(body) <= MAX_REPLY_BYTES:
        raise ProtocolError
    return body


def _connections_for(url: str) -> urllib3.PoolManager:
    """Through the user's proxy, which urllib3 does not look for by itself."""
    parts = urlsplit(url)
    address = getproxies().get(parts.scheme)
    if not address or proxy_bypass(parts.netloc):
        return urllib3.PoolManager(headers=_HEADERS)
    proxy = urllib3.util.parse_url(address if "://" in address else f"http://{address}")
    login = urllib3.make_headers(proxy_basic_auth=proxy.auth and unquote(proxy.auth))
    return urllib3.ProxyManager(proxy.url, headers=_HEADERS, proxy_headers=login)


def answer_in(reply: bytes, day: date) -> str:
    """The answer in a reply, if the reply is about that day."""
    if len(reply) > MAX_REPLY_BYTES:
        raise DataError(f"the reply is larger than {MAX_REPLY_BYTES:,} bytes")
    try:
        fields = json.loads(reply)
    except (ValueError, RecursionError) as error:
        raise DataError("the reply is not JSON") from error
    solution = fields.get("solution") if isinstance(fields, dict) else None
    if not isinstance(solution, str) or not re.fullmatch("[A-Za-z]{5}", solution):
        raise DataError('the reply has no five-letter "solution"')
    expected = {"print_date": day.isoformat(), "days_since_launch": (day - FIRST_DAY).days}
    fields.setdefault("days_since_launch", expected["days_since_launch"])  # early days lack it
    for name, value in expected.items():
        if fields.get(name) != value:
            raise DataError(f'the reply\'s "{name}" is not {value}')
    return solution.lower()
