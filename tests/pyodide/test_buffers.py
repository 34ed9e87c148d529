"""`from_buffer` takes what a page gets from `fetch` or a file input."""

from dev.pyodide_runner import run_in_pyodide

SCRIPT = """
from pyodide.code import run_js
from puretok import Tokenizer, TokenizerError

text = Tokenizer.default().to_str()
buffers = run_js('''(text) => {
    const bytes = new TextEncoder().encode(text);
    const wider = new TextEncoder().encode(`xyz${text}xyz`);
    return [bytes, bytes.buffer, wider.subarray(3, -3)];
}''')(text)
print([Tokenizer.from_buffer(buffer).to_str() == text for buffer in buffers])
for wrong in "[1, 2]", "new Blob(['{}'])", "new Uint8Array()":
    try:
        Tokenizer.from_buffer(run_js(wrong))
    except TokenizerError as error:
        print(error)
"""


def test_from_buffer_takes_javascript_buffers():
    done = run_in_pyodide(["-c", SCRIPT], capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr
    loaded, array, blob, empty = done.stdout.splitlines()
    assert loaded == str([True] * 3)
    assert "a Uint8Array or an ArrayBuffer" in array
    assert "a Uint8Array or an ArrayBuffer" in blob
    assert "empty" in empty
