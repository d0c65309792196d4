import pytest

from dermakiosk import atomic_io


def list_committed_names(directory):
    return sorted(path.name for path in directory.glob("[!.]*"))


def write_batch(directory, *names):
    with atomic_io.open_batch_writer(directory) as write_file:
        for name in names:
            write_file(directory / name, name.encode())


def test_batch_writer_renames_files_only_after_sync(tmp_path, monkeypatch):
    names_at_sync = []
    monkeypatch.setattr(atomic_io, "FILES_PER_SYNC", 2)
    monkeypatch.setattr(
        atomic_io,
        "_sync_filesystem",
        lambda _: names_at_sync.append(list_committed_names(tmp_path)),
    )
    write_batch(tmp_path, "a", "b", "c")
    assert names_at_sync == [[], ["a", "b"], ["a", "b"], ["a", "b", "c"]]
    assert (tmp_path / "c").read_bytes() == b"c"


def test_failed_write_commits_earlier_files(tmp_path):
    with pytest.raises(FileNotFoundError):
        write_batch(tmp_path, "a", "missing/b")
    assert list_committed_names(tmp_path) == ["a"]


def test_failed_sync_commits_no_file(tmp_path, monkeypatch):
    def fail_sync(_):
        raise OSError("unplugged")

    monkeypatch.setattr(atomic_io, "_sync_filesystem", fail_sync)
    with pytest.raises(OSError, match="unplugged"):
        write_batch(tmp_path, "a")
    assert list_committed_names(tmp_path) == []
