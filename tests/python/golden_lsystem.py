"""The cases of tests/golden/lsystem.c."""

import numpy as np

import libprocgen as pg

PLAIN = "n=5\naxiom: X\nX -> F[+X][-X]FX\nF -> FF"
CONTEXT = "n=12\nignore: +\naxiom: SAA\nS < A -> S : 2\nS < A -> S[+AA]A : 1\nS > S -> A"
PARAMETRIC = """n=6\naxiom: A(1,3)
A(x,y) : y > 0 -> F(x^0.7,sin(y*50),x*1e-27)[A(x/9,y-1)]A(random(x,2),log(y+2))"""


def words():
    yield "derive_plain", pg.derive(PLAIN).symbols
    yield "derive_context", pg.derive(CONTEXT, seed=7).symbols
    word = pg.derive(PARAMETRIC, seed=7)
    yield "derive_parametric", word.values
    yield "word_text", np.frombuffer(str(word).encode(), np.uint8)


TOPICS = [words]
