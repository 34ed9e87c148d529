"""Knows by their first bytes the files that people mistake for a tokenizer."""

from puretok.errors import InvalidTokenizerFile

START_BYTES = 512

# Each is an offset, the bytes there, and what they show the file to be.
_BINARY_KINDS = (
    (0, b"PK\x03\x04", "a zip archive or a PyTorch checkpoint"),
    (0, b"GGUF", "a GGUF model"),
    *((0, magic, "a GGML model") for magic in (b"lmgg", b"fmgg", b"tjgg")),
    (4, b"TFL3", "a TensorFlow Lite model"),
    (4, b"ORTM", "an ONNX Runtime model"),
    # A protocol buffer's version field, then its producer's name or its graph.
    *((0, bytes([8, v, tag]), "an ONNX model") for v in range(3, 16) for tag in (0x12, 0x3A)),
    (0, b"\x93NUMPY", "a NumPy array"),
    (0, b"PAR1\x15", "a Parquet data set"),
    (0, b"7z\xbc\xaf", "a 7-Zip archive"),
    (0, b"\x89HDF", "an HDF5 model"),
    (0, b"\xfd7zXZ", "an xz archive"),
    (0, b"\x28\xb5\x2f\xfd", "a Zstandard archive"),
    (0, b"%PDF-", "a PDF document"),
    (0, b"\x89PNG", "an image"),
    (0, b"\xff\xd8\xff", "an image"),
    (4, b"1AY&SY", "a bzip2 archive"),
    (5, b'\0\0\0{"', "a safetensors file of model weights"),
    (257, b"ustar\0", "a tar archive"),
    (257, b"ustar  \0", "a tar archive"),
    *((0, bytes([0x80, protocol]), "a Python pickle") for protocol in (2, 3, 4, 5)),
)


def refuse_other_binary(start: bytes, name: str) -> None:
    for offset, magic, kind in _BINARY_KINDS:
        if start.startswith(magic, offset):
            raise InvalidTokenizerFile(
                f"{name} is {kind}, not a tokenizer file. Pass a tokenizer.json or a model's folder"
            )
