import pytest

pytest.register_assert_rewrite("cli_support", "mesh_support")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
