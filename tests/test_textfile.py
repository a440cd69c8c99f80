import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from voice_host import textfile

WESTERN = bytes(range(0x20, 0x100)).decode("cp1252", errors="ignore").replace("\x7f", "")
ANY = st.characters(exclude_categories=["C"])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_any_name_reads_back_as_it_was_saved(tmp_path, encoding, data):
    name = data.draw(st.text(WESTERN if encoding == "cp1252" else ANY, max_size=12))
    text = f'# café\n[pronounce]\n"{name}" = "something"\n'
    (tmp_path / "a").write_bytes(text.encode(encoding))
    found = textfile.read(tmp_path / "a")
    assert found.text == text
    assert found.guessed == (encoding in ("utf-16-le", "utf-16-be", "cp1252"))
