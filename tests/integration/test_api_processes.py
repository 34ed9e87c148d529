"""What needs a process of its own: pools, and the alias."""

import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from textwrap import dedent

import pytest
import tokenizers

from dev.assets import ROOT, real_tokenizer
from puretok import Tokenizer, trainers

ALIAS = "import puretok; puretok.install_alias()\n"


def run(code, given=b""):
    command = [sys.executable, "-W", "error", "-c", code]
    done = subprocess.run(command, input=given, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_pool_encodes_as_its_parent_does(method):
    tokenizer = Tokenizer.from_file(real_tokenizer("google-t5/t5-small"))
    tokenizer.add_tokens(["harbour"])
    tokenizer.enable_truncation(16, 2)
    texts = ["ggggg", *(ROOT / "fixtures/texts/english.txt").read_text("utf-8").split("\n\n")[:5]]
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        returned = list(pool.map(tokenizer.encode, texts, chunksize=3))
    for ours, theirs in zip(tokenizer.encode_batch(texts), returned, strict=True):
        assert (theirs.ids, theirs.offsets) == (ours.ids, ours.offsets)
        assert [w.tokens for w in theirs.overflowing] == [w.tokens for w in ours.overflowing]


def test_the_alias_gives_our_own_modules_and_the_references_version():
    code = """
        puretok.install_alias()
        import importlib.metadata, importlib.util, sys
        import tokenizers.models
        from tokenizers import *
        from tokenizers.implementations.base_tokenizer import BaseTokenizer
        from tokenizers.tools import EncodingVisualizer
        from tokenizers.trainers import BpeTrainer
        assert Tokenizer is puretok.Tokenizer and tokenizers.models is puretok.models
        assert issubclass(ByteLevelBPETokenizer, BaseTokenizer)
        assert BpeTrainer is puretok.trainers.BpeTrainer
        assert puretok.models.__spec__.name == "puretok.models"
        assert importlib.util.find_spec("tokenizers.scanner") is None
        assert not any(".abi3" in str(module) for module in sys.modules.values())
        print(tokenizers.__version__, importlib.metadata.version("tokenizers"))
    """
    assert run(ALIAS + dedent(code)).split() == [tokenizers.__version__] * 2


def test_without_the_alias_nothing_is_replaced():
    assert run("import puretok, tokenizers; print(tokenizers.Tokenizer.__module__)") == "tokenizers"


def test_a_late_alias_warns_and_still_takes_over():
    code = """
        import tokenizers.models, puretok, warnings
        with warnings.catch_warnings(record=True, action="always") as caught:
            puretok.install_alias()
        from tokenizers.models import BPE
        print(BPE is puretok.models.BPE, caught[0].message)
    """
    assert run(dedent(code)).startswith("True tokenizers was imported before")


def test_the_references_pickles_open_under_the_alias():
    reference = tokenizers.Tokenizer.from_file(str(real_tokenizer("google-bert/bert-base-cased")))
    objects = [reference, reference.model, reference.normalizer, reference.pre_tokenizer]
    objects += [
        reference.post_processor,
        reference.decoder,
        tokenizers.AddedToken("a", lstrip=True),
    ]
    objects += [tokenizers.normalizers.Sequence([tokenizers.normalizers.NFC()])]
    code = "import pickle, sys; print(ascii(pickle.load(sys.stdin.buffer)))"
    for name in "BpeTrainer", "WordPieceTrainer", "WordLevelTrainer", "UnigramTrainer":
        theirs, ours = (
            getattr(module, name)(vocab_size=7, special_tokens=["a"])
            for module in (tokenizers.trainers, trainers)
        )
        assert run(ALIAS + code, pickle.dumps(theirs)) == ascii(ours)
    assert run(ALIAS + code, pickle.dumps(objects)) == ascii(objects)
