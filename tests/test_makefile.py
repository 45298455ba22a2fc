import shutil
import subprocess
import sys

import pytest

from wordle.builder.node import ROOT


@pytest.mark.skipif(not shutil.which("make"), reason="there is no make")
def test_an_old_python_is_refused_before_anything_is_made(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "old.py").write_text("import sys\nsys.version_info = (3, 9, 2)\nexec(sys.argv[2])")
    command = ["make", "build", f"PYTHON={sys.executable} old.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode
    assert "needs Python 3.11 or later" in done.stderr
    assert "is 3.9." in done.stderr
    assert not (tmp_path / ".venv").exists()
