"""A tokenizer's whole folder: its settings and chat templates too."""

import json
from pathlib import Path

import pytest

from puretok.errors import ArgumentError, DownloadError
from puretok.hub.fetch import fetch, fetch_folder
from tests.support.hub_fixtures import LOGIN_PAGE, NAME, NEW, OLD, PATH, fetched, files_under
from tests.support.mock_hub import MockHub, Reply

FILES = {
    "tokenizer.json": OLD,
    "tokenizer_config.json": b'{"eos_token": "x"}',
    "chat_template.jinja": b"{{ messages }}",
    "additional_chat_templates/tool_use.jinja": b"<!-- tools -->",
}


def contents(folder):
    paths = files_under(Path(folder))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def publish(server, base, files=FILES):
    for name, content in files.items():
        server.serve(f"{base}/{name}", content)


@pytest.mark.parametrize("subfolder", ["", "text/tokenizer"])
def test_by_name_and_then_offline(hub, subfolder):
    files = FILES | {"additional_chat_templates/rag.jinja": b""}
    place = f"v1/{subfolder}".rstrip("/")
    publish(hub, f"/{NAME}/resolve/{place}", files)
    listing = [{"path": f"{subfolder}/{name}"} for name in [*files, "..\\up.jinja"] if "/" in name]
    hub.serve(
        f"/api/models/{NAME}/tree/{place}/additional_chat_templates", json.dumps(listing).encode()
    )
    folder = fetch_folder(NAME, revision="v1", subfolder=subfolder)
    assert contents(folder) == files
    assert fetch_folder(f"{hub.url}/{NAME}/tree/{place}") == folder
    hub.stop()
    assert fetch_folder(NAME, revision="v1", subfolder=subfolder) == folder


def test_a_cached_tokenizer_json_does_not_pass_for_the_folder(hub):
    publish(hub, f"/{NAME}/resolve/main")
    fetch(NAME)
    with pytest.raises(DownloadError, match="with its settings, and local_files_only"):
        fetch_folder(NAME, local_files_only=True)
    fetch_folder(NAME)
    assert fetched() == OLD
    assert contents(fetch_folder(NAME, local_files_only=True)) == FILES


def test_a_deleted_template_leaves_the_cache(hub):
    hub.script(PATH.replace("tokenizer.json", "chat_template.jinja"), Reply(body=b"old"))
    assert "chat_template.jinja" in contents(fetch_folder(NAME))
    assert contents(fetch_folder(NAME)) == {"tokenizer.json": OLD}


def test_force_download_and_cache_dir(hub, home, tmp_path):
    assert Path(fetch_folder(NAME, cache_dir=tmp_path / "own")).is_relative_to(tmp_path / "own")
    hub.script(PATH, Reply(403), Reply(body=NEW))
    with pytest.raises(DownloadError, match="403"):
        fetch_folder(NAME, cache_dir="own", force_download=True)
    folder = fetch_folder(NAME, cache_dir="own", force_download=True)
    assert (contents(folder), home.exists()) == ({"tokenizer.json": NEW}, False)
    with pytest.raises(ArgumentError, match="force_download"):
        fetch_folder(NAME, force_download=True, local_files_only=True)


@pytest.mark.parametrize("ending", ["", "/", "/tokenizer.json", "/?v=2"])
@pytest.mark.parametrize("absent", [Reply(404), Reply(403), Reply(body=LOGIN_PAGE)])
def test_a_folder_on_any_server(ending, absent):
    with MockHub() as server:
        publish(server, "/models/mine")
        server.script("/models/mine/config.json", absent)
        assert contents(fetch_folder(f"{server.url}/models/mine{ending}")) == FILES


@pytest.mark.parametrize("path", ["/mine.json", "/download"])
def test_the_address_of_one_file(hub, path):
    assert Path(fetch_folder(hub.url + hub.serve(path, NEW))).read_bytes() == NEW


def test_a_local_subfolder(tmp_path):
    (tmp_path / "model/tokenizer").mkdir(parents=True)
    assert Path(fetch_folder("model", subfolder="tokenizer/")) == Path("model/tokenizer")
    with pytest.raises(FileNotFoundError, match="no subfolder 'typo'"):
        fetch_folder("model", subfolder="typo")
    with pytest.raises(ArgumentError, match="inside the model"):
        fetch_folder(NAME, subfolder="../up")
