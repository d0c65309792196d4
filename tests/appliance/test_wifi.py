import pytest

from dermakiosk.appliance.settings import read_settings
from dermakiosk.appliance.wifi import Iwd, configure_wifi, find_wifi_error

SETTINGS_TEXT = "name = Salón\nwifi name = Clinic 5G\nwifi password = secret-1\nwifi country = br\n"


@pytest.fixture
def iwd(tmp_path):
    (tmp_path / "iwd").mkdir()
    return Iwd(tmp_path / "iwd", tmp_path / "main.conf")


@pytest.fixture
def settings_path(tmp_path):
    (tmp_path / "dermakiosk.txt").write_text(SETTINGS_TEXT)
    return tmp_path / "dermakiosk.txt"


def read_profiles(iwd):
    return {path.name: path.read_text() for path in iwd.profile_directory.iterdir()}


@pytest.mark.parametrize(
    "text",
    [
        SETTINGS_TEXT,
        "\ufeff" + SETTINGS_TEXT.replace("\n", " \r\n"),
        SETTINGS_TEXT * 2,
        SETTINGS_TEXT.replace(" ", "\N{NO-BREAK SPACE}"),
        '\ufeffWi-Fi Passphrase: “secret-1”\nSSID = "Clinic 5G"\nWIFI_COUNTRY=Brazil',
    ],
)
def test_password_moves_from_settings_file_to_private_profile(settings_path, iwd, text):
    settings_path.write_bytes(text.encode())
    inode = settings_path.stat().st_ino
    for _ in range(2):
        configure_wifi(settings_path, iwd)
        assert read_profiles(iwd) == {"Clinic 5G.psk": "[Security]\nPassphrase=secret-1\n"}
    assert iwd.get_profile_path("Clinic 5G").stat().st_mode & 0o777 == 0o600
    assert "Country=BR" in iwd.config_path.read_text()
    assert b"secret" not in settings_path.read_bytes()
    assert (settings_path.stat().st_ino, settings_path.stat().st_size) == (
        inode,
        len(text.encode()),
    )
    assert read_settings(settings_path).errors == ()
    assert find_wifi_error(read_settings(settings_path), iwd) is None


def test_special_characters_are_literal(settings_path, iwd):
    settings_path.write_text("wifi name = ../í\nwifi password = 'a #b=c:\\d\"\n")
    configure_wifi(settings_path, iwd)
    expected = {"=2e2e2fc3ad.psk": "[Security]\nPassphrase='a\\s#b=c:\\\\d\"\n"}
    assert read_profiles(iwd) == expected


@pytest.mark.parametrize(
    ("text", "expected_names"),
    [
        ("wifi name = Other\nwifi password = secret-2", ["Other.psk"]),
        ("wifi name =", []),
        ("wifi nmae = Clinic 5G", ["Clinic 5G.psk"]),
    ],
)
def test_old_network_is_deleted_unless_file_has_errors(settings_path, iwd, text, expected_names):
    configure_wifi(settings_path, iwd)
    settings_path.write_text(text)
    configure_wifi(settings_path, iwd)
    assert list(read_profiles(iwd)) == expected_names


@pytest.mark.parametrize(
    "line",
    [
        "wifi password = secret",
        "wifi password = secret-ñ",
        "wifi password secret-1",
        "wifi password secret:1",
        "wifi pasword = secret-1",
        "wifi country = UK",
    ],
)
def test_invalid_line_is_reported_without_password(settings_path, line):
    settings_path.write_text(f"wifi name = Clinic\n{line}")
    (error,) = read_settings(settings_path).errors
    assert "secret" not in str(error)


def test_password_without_name_is_reported(settings_path):
    settings_path.write_text("wifi password = secret-1")
    (error,) = read_settings(settings_path).errors
    assert error.message_id == "settings.wifi_name_missing"


def test_settings_text_for_support_file_omits_password(settings_path):
    assert "secret" not in str(read_settings(settings_path))


def test_password_that_was_not_erased_is_reported(settings_path, iwd):
    error = find_wifi_error(read_settings(settings_path), iwd)
    assert error.message_id == "settings.wifi_password_remains"


def test_card_without_iwd_asks_for_current_image(settings_path, iwd):
    iwd.profile_directory.rmdir()
    assert "current image" in str(find_wifi_error(read_settings(settings_path), iwd))
