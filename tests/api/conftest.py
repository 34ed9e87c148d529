import pytest

from tests.support import toys

bert, gpt, llama, t5 = map(pytest.fixture, [toys.bert, toys.gpt, toys.llama, toys.t5])
