"""The lock that keeps the edits of users' threads apart. Encoding and decoding do not take it."""

import os
from _thread import RLock  # type: ignore[attr-defined,unused-ignore]

# One for everything, because tokenizers share components. Edits are short and rare.
EDIT_LOCK = RLock()

if hasattr(os, "register_at_fork"):  # A child must not inherit it from a thread that it lacks.
    os.register_at_fork(
        before=EDIT_LOCK.acquire,
        after_in_parent=EDIT_LOCK.release,
        after_in_child=EDIT_LOCK.release,
    )
