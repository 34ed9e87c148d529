"""Real model folders: a `tokenizer.json` with the settings that were published beside it."""

import shutil
from urllib.error import HTTPError

from dev.assets import REAL_TOKENIZERS, cached, hub_file, real_tokenizer
from tests.support.shared import SHARED_MODELS, shared_file

REAL_FOLDERS = [*REAL_TOKENIZERS, *SHARED_MODELS]
_OPTIONAL = ["tokenizer_config.json", "special_tokens_map.json", "added_tokens.json", "config.json"]


def real_folder(name):
    """The folder of one of `REAL_FOLDERS`. Copy it before you change it."""

    def gather(folder):
        folder.mkdir()
        shutil.copy(hub_file(name), folder)
        for filename in _OPTIONAL:
            try:
                shutil.copy(hub_file(name, filename), folder)
            except HTTPError as error:
                if error.code != 404:
                    raise

    if name in SHARED_MODELS:
        return shared_file(name)
    return cached(f"folders/{name}", gather) if "/" in name else real_tokenizer(name).parent
