import pytest

from tests.support import small

bert, gpt, llama, t5 = map(pytest.fixture, [small.bert, small.gpt, small.llama, small.t5])
