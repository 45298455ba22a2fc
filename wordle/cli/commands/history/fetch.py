"""Asking the Times' unofficial address for one past day's answer."""

import json
import re
import time
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from wordle import __version__
from wordle.engine.words.history import FIRST_DAY
from wordle.errors import DataError, InputError
from wordle.rules import quoted

DEFAULT_URL = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
MAX_REPLY_BYTES = 65_536
TRIES = 3
LONGEST_WAIT = 120  # seconds: a server that asks for more is left alone until the next run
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


class _PassingFaultError(Exception):
    """A fault that may be gone on the next try."""

    def __init__(self, reason: str, wait: float = 0) -> None:
        self.reason, self.wait = reason, wait


@dataclass(frozen=True)
class Source:
    url: str
    pause: float
    timeout: float

    def answer_of(self, day: date) -> str:
        """Five lower-case letters, or a DataError whose message is a clause."""
        attempt = 1
        while True:
            try:
                return answer_in(self._reply(day), day)
            except _PassingFaultError as fault:
                if fault.wait > LONGEST_WAIT:
                    reason = f"{fault.reason}, and asks for a wait of {fault.wait:,.0f} s"
                    raise DataError(reason) from fault
                if attempt == TRIES:
                    raise DataError(f"{fault.reason} ({TRIES} tries)") from fault
                time.sleep(max(fault.wait, self.pause * 2**attempt))
                attempt += 1

    def _reply(self, day: date) -> bytes:
        request = Request(self.url.replace("{date}", day.isoformat()), headers=_HEADERS)
        try:
            with urlopen(request, timeout=self.timeout) as response:
                content: bytes = response.read(MAX_REPLY_BYTES + 1)
                return content
        except HTTPError as error:
            with error:
                reason = f"the server answered {error.code}"
                if error.code == 429 or error.code >= 500:
                    wait = _seconds_asked(error.headers.get("Retry-After", ""))
                    raise _PassingFaultError(reason, wait) from error
                raise DataError(reason) from error
        except (OSError, HTTPException, ValueError) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, TimeoutError):
                raise _PassingFaultError(f"timed out after {self.timeout:g} s") from error
            detail = getattr(cause, "strerror", None) or type(cause).__name__
            raise _PassingFaultError(f"the connection failed: {detail}") from error


def _seconds_asked(retry_after: str) -> float:
    if re.fullmatch(r"[0-9]{1,12}", retry_after):
        return int(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0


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
    for name, value in expected.items():
        if fields.get(name) != value:
            raise DataError(f'the reply\'s "{name}" is not {value}')
    return solution.lower()
