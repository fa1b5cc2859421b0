"""Which certificates are trusted, and what to say when the site's is not."""

import os
import ssl

import truststore

from aoc import system
from aoc.base.errors import Failure

_VARIABLE = "SSL_CERT_FILE"


def tls_context() -> ssl.SSLContext:
    """Let the system verify the site's certificate.

    python.org's build for macOS has no roots of its own, and Windows downloads many of its roots
    only when its own verifier needs one.
    """
    if not (file := os.environ.get(_VARIABLE)):
        if system.is_wine():  # Wine's verifier accepts any issuer, which would expose the token.
            return ssl.create_default_context()
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return ssl.create_default_context(cafile=file)
    except OSError as error:
        reason = "holds no certificate" if isinstance(error, ssl.SSLError) else "cannot be read"
        raise Failure(f"{_VARIABLE} names {file}, which {reason}. Fix or unset it.") from None


def explain_tls_fault(error: BaseException) -> str | None:
    """The rest of a sentence, if the error is urllib3's wrapping of a refused certificate."""
    refusal = next((e for e in error.args if isinstance(e, ssl.SSLCertVerificationError)), None)
    if refusal is None:
        return None
    store = f"the file in {_VARIABLE}" if os.environ.get(_VARIABLE) else "this system"
    return (
        f"because {store} does not trust its certificate "
        f"({getattr(refusal, 'verify_message', refusal)}). Check this computer's clock. If a proxy "
        f"inspects your traffic, set {_VARIABLE} to a file with that proxy's certificate."
    )
