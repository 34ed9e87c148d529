"""The steps behind `build_wasm.py`."""
