"""procgen path, and the tables that it reads."""

from pathlib import Path

import numpy as np
import pytest
from cli_support import assert_close, assert_refused, procgen, run

KEYS = "time,x,y,z,yaw,fov\n0,0,1.5,0,350,60\n2,-1200.25,2,4,10,45\n3,8,3,9,40,45\n"
SQUARE = "x,y,z\n0,0,0\n0,0,-9\n-9,0,-9\n-9,0,0\n"


def sample(keys, options=""):
    Path("keys.csv").write_bytes(keys.encode() if isinstance(keys, str) else keys)
    procgen(f"path keys.csv {options} -o out.csv")
    return np.genfromtxt("out.csv", delimiter=",", names=True)


def test_samples_pass_through_the_keys_under_the_same_names():
    rows = sample(KEYS, "--samples 4")
    assert rows.dtype.names == ("time", "x", "y", "z", "yaw", "fov")
    assert rows[2].tolist() == (2, -1200.25, 2, 4, 370, 45)


def test_keys_without_times_are_travelled_at_one_speed():
    keys = "x,y,z\n0,0,0\n1,0,0\n11,0,0\n111,0,0\n"
    assert_close(sample(keys, "--samples 5000")["x"], np.linspace(0, 111, 5000), 1e-6)
    assert_close(sample(keys, "--samples 4 --by parameter")["x"], (0, 1, 11, 111), 0)
    assert_close(sample(keys, "--samples 3 --easing in")["x"], (0, 27.75, 111), 1e-6)


def test_a_loop_has_angles_without_jumps_whether_or_not_its_first_key_is_repeated():
    rows = sample(SQUARE, "--closed --look-ahead --samples 8")
    assert_close(rows["yaw"], np.arange(8) * 45 - 45, 1e-5)
    assert (sample(SQUARE + "0,0,0\n", "--closed --look-ahead --samples 8") == rows).all()
    assert_close(sample(SQUARE, "--look-at 0,9,-9")[0].tolist(), (0, 0, 0, 0, 45, 0), 1e-9)


@pytest.mark.parametrize(
    "saved",
    [
        KEYS.replace("\n", "\r\n").encode("utf-8-sig"),
        KEYS.replace(",", "\t").encode("utf-16"),
        KEYS.replace("\n", "\r").rstrip(),
        "sep=;\n" + KEYS.replace(",", ";").replace(".", ",").replace("1200", "1.200"),
        KEYS.replace("-1200.25", '"\N{MINUS SIGN}1,200.25"'),
        "Flight 3,,\n\n" + KEYS.upper().replace("YAW", '"Yaw (deg)"').replace("\n", ",\n,,\n"),
        KEYS.replace(",", " , ") + "# a comment, with a comma\n",
    ],
)
def test_a_table_is_the_same_however_it_was_saved(saved):
    assert (sample(saved) == sample(KEYS)).all()


def test_a_doubtful_mark_can_be_named():
    keys = "x;y;z\n1,250;0;0\n2;0;0\n"
    assert sample(keys, "--decimal comma")["x"][0] == 1.25
    assert sample(keys, "--decimal point")["x"][0] == 1250


def test_an_unused_column_is_mentioned():
    Path("keys.csv").write_text('x,y,z,pich\n0,0,0,"a ""b"",\nc"\n1,1,1,\n')
    result = run("path keys.csv -o out.csv")
    assert result.returncode == 0
    assert result.stderr == "procgen: keys.csv: the column 'pich' is not used\n"


@pytest.mark.parametrize(
    ("keys", "options", "words"),
    [
        ("0,0,0\n1,1,1\n", "", "no line names the columns"),
        ("x,y,z,X\n", "", "two columns named x"),
        ("x,y,z,yaw (rad)\n", "", "must be in degrees"),
        ("x,y,z\n1,2,3\n", "", "at least 2 keys"),
        ("x;y;z\n1.250;0;0\n2;0;0\n", "", "line 2: x '1.250' may have decimals or thousands"),
        ("x;y;z\n1,5;0;0\n2.5;0;0\n", "", "line 3: x '2.5' has a decimal point"),
        (SQUARE + "1,5,2,5,3\n", "", "line 6 has more cells"),
        (SQUARE + "1,,3\n", "", "line 6 has no y"),
        (SQUARE + "#REF!,2,3\n", "", "line 6: x '#REF!' is not a number"),
        (SQUARE + "1,nan,3\n", "", "not a number"),
        (SQUARE + "1,1e99,3\n", "", "is not from"),
        (SQUARE + '"1,2,3\n', "", "unclosed quote"),
        (KEYS + "3,0,0,0,0,60\n", "", "line 5: time must be later"),
        (KEYS + "4,0,0,0,0,180\n", "", "line 5: fov must be"),
        (KEYS, "--closed", "the time of the return"),
        (KEYS, "--look-ahead", "its own yaw or pitch"),
        (SQUARE, "--look-at 1,2", "X,Y,Z"),
        (SQUARE, "--ease-keys", "needs an --easing"),
    ],
)
def test_mistakes_are_named(keys, options, words):
    Path("keys.csv").write_text(keys)
    assert_refused(f"path keys.csv {options} -o out.csv", words)
