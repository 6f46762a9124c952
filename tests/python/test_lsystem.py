"""Grammars and words."""

import pytest

import libprocgen as pg


def test_a_word_has_text_and_arrays():
    word = pg.derive("axiom: A(1)\nA(x) → F(x)+A(x*2)", steps=2)
    assert str(word) == "F(1)+F(2)+A(4)"
    assert word.symbols.tobytes() == b"F+F+A"
    assert word.arities.tolist() == [1, 0, 1, 0, 1]
    assert word.values.tolist() == [1, 2, 4]


def test_a_grammar_shows_its_settings_and_size():
    grammar = pg.read_lsystem(b"n=10\nangle: 60\naxiom: F\nF -> FF")
    assert (grammar.steps, grammar.settings, grammar.is_plain) == (10, {"angle": (60,)}, True)
    assert pg.derive_size(grammar) == len(pg.derive(grammar)) == 1024
    assert not pg.derive(grammar).arities.any()
    assert pg.derive_size("axiom: F(1)") is None


def test_a_word_grows_until_the_limit():
    doubling = "axiom: A(1)\nA(x) -> A(x)A(x)"
    assert len(pg.derive(doubling, steps=20)) == 2**20
    with pytest.raises(ValueError, match=r"max_modules .*1000"):
        pg.derive(doubling, steps=20, max_modules=1000)


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="line 2, column 7"):
        pg.read_lsystem("axiom: F\nF -> F]")
    with pytest.raises(TypeError, match="grammar"):
        pg.derive(3)
