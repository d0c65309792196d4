from dermakiosk.imaging.photo_files import find_photos


def create_files(directory, names):
    for name in names:
        (directory / name).parent.mkdir(exist_ok=True)
        (directory / name).touch()


def test_hidden_and_system_files_are_excluded(tmp_path):
    expected = ["B.JPG", "родинка 痣.heic", "visit/a.png"]
    excluded = ["._B.JPG", "Thumbs.db", ".Trashes/c.jpg", "$RECYCLE.BIN/d.jpg", "__MACOSX/e.jpg"]
    create_files(tmp_path, expected + excluded)
    assert list(find_photos(tmp_path)) == [tmp_path / name for name in expected]


def test_other_files_and_directory_links_are_reported(tmp_path):
    create_files(tmp_path, ["notes.txt", "visit/a.HIF"])
    (tmp_path / "link").symlink_to(tmp_path / "visit")
    skipped = []
    assert list(find_photos(tmp_path, on_skipped=skipped.append)) == [tmp_path / "visit/a.HIF"]
    assert skipped == [tmp_path / "link", tmp_path / "notes.txt"]
