import pytest

from puretok import AutoTokenizer


@pytest.fixture
def tok(bert):
    """Its ids: [PAD] 0, [UNK] 2, [CLS] 3, [SEP] 4, un 5, ##do 6, ##ne 7, do 8, done 9, a 10."""
    roles = {f"{role}_token": f"[{role.upper()}]" for role in ("pad", "unk", "cls", "sep")}
    return AutoTokenizer(bert, **roles)
