"""From the summaries

Two groups of `size` subjects each have these mean profiles and this pooled covariance matrix. Give
$T^2$ (`T2`) for parallel profiles, and the pair `df` of degrees of freedom of its $F$ value. Then
give the statistic `F` for coincident profiles, and $T^2$ for `flat` ones.
"""

import numpy as np

from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=4,
    skill="Test parallel, level and flat profiles",
    level=2,
    minutes=15,
    section="Three tests that we already have",
)
def pose(d: Draw) -> Problem:
    size, gap = d.integers(12, 10, 16), np.array([d.integers(1, 0, 1), 2, d.integers(3, 3, 4)])
    S = np.array([[8, 5, 4], [5, 9, 6], [4, 6, 10]]) + d.integers(0, 0, 3) * np.eye(3, dtype=int)
    C, xbar2 = np.diff(np.eye(3), axis=0), d.integers([20, 22, 25], 18, 28)
    T2 = size / 2 * (C @ gap) @ np.linalg.solve(C @ S @ C.T, C @ gap)
    F = size / 2 * gap.sum() ** 2 / S.sum()
    steps = C @ (xbar2 + gap / 2)
    flat = 2 * size * steps @ np.linalg.solve(C @ S @ C.T, steps)
    solved, solved_flat = (np.linalg.solve(C @ S @ C.T, v) for v in (C @ gap, steps))
    return Problem(
        given=dict(size=size, xbar1=xbar2 + gap, xbar2=xbar2, S_p=S),
        answer=ask.Parts(
            T2=ask.Number(
                T2,
                decimals=2,
                mistakes={
                    "no contrasts": (
                        size / 2 * gap @ np.linalg.solve(S, gap),
                        "This tests whether the two mean vectors are equal.",
                    ),
                    "one sample": (2 * T2, "Both means are uncertain."),
                    "not inverted": (
                        size / 2 * (C @ gap) @ C @ S @ C.T @ (C @ gap),
                        "Invert $CS_pC'$.",
                    ),
                    "all subjects": (
                        4 * T2,
                        "The factor for a difference of two means is $n_1n_2/(n_1 + n_2)$, not "
                        "$n_1 + n_2$.",
                    ),
                    "inverted first": (
                        size / 2 * (C @ gap) @ C @ np.linalg.solve(S, C.T @ C @ gap),
                        "$(CS_pC')^{-1}$ is not $CS_p^{-1}C'$. Form the contrasts' covariance "
                        "matrix, and then invert.",
                    ),
                    "F": (
                        T2 * (2 * size - 3) / (4 * size - 4),
                        "This is the $F$ value. Give $T^2$ itself.",
                    ),
                },
            ),
            df=ask.Number(
                [2, 2 * size - 3],
                mistakes={
                    "no contrasts": ([3, 2 * size - 4], "Count the contrasts."),
                    "df of T2": (
                        [2, 2 * size - 2],
                        "These are the parameters of $T^2$, not of $F$.",
                    ),
                    "univariate": (
                        [2, 4 * size - 4],
                        "These belong to the univariate test, which assumes sphericity.",
                    ),
                    "one group": ([2, size - 2], "The pooled matrix draws on both groups."),
                    "total df": (
                        [2, 2 * size - 1],
                        "Both group means are estimated, and the second contrast costs one more.",
                    ),
                },
            ),
            F=ask.Number(
                F,
                decimals=2,
                mistakes={
                    "independent": (F * S.sum() / S.trace(), "A subject's scores are correlated."),
                    "equal means": (
                        size / 2 * gap @ np.linalg.solve(S, gap) * (size - 2) / (3 * size - 3),
                        "This tests equal mean vectors. With parallel profiles, compare the "
                        "subjects' totals.",
                    ),
                    "t": (
                        np.sqrt(F),
                        "This is the $t$ statistic of the totals. $F$ is its square.",
                    ),
                    "one sample": (2 * F, "Both groups' means are uncertain."),
                },
            ),
            flat=ask.Number(
                flat,
                decimals=2,
                mistakes={
                    "one group": (flat / 2, "How many subjects are in the grand mean?"),
                    "two-sample factor": (
                        flat / 4,
                        "That factor is for a difference of means. Flatness is tested on the "
                        "grand mean of all the subjects.",
                    ),
                    "first group": (
                        size
                        * (C @ (xbar2 + gap))
                        @ np.linalg.solve(C @ S @ C.T, C @ (xbar2 + gap)),
                        "This tests the first group's profile. Use the grand mean of both.",
                    ),
                    "F": (
                        flat * (2 * size - 3) / (4 * size - 4),
                        "This is the $F$ value. Give $T^2$ itself.",
                    ),
                },
            ),
        ),
        hints=[
            "The first two are two-sample tests. The last is about the grand mean.",
            "$Cx$ has only two entries.",
        ],
        solution=r"""
            With $d = <<gap>>$, the successive differences have $Cd = <<C @ gap>>$ and
            $CS_pC' = <<C @ S @ C.T>>$. Solving gives $(CS_pC')^{-1}Cd = <<solved:.4f>>$, whose
            product with $Cd$ is $<<C @ gap @ solved:.4f>>$. The factor $n_1n_2/n$ is
            $<<size / 2>>$, so $T^2 = <<T2:.2f>>$, whose $F$ has 2 and $<<2 * size - 3>>$ df. The
            totals differ by $<<gap.sum()>>$ and have variance $<<S.sum()>>$, the sum of all of
            $S_p$. The squared $t$ is $<<size / 2>> \cdot <<gap.sum()>>^2/<<S.sum()>> = <<F:.2f>>$.
            The grand mean has $C\bar x = <<steps>>$ and
            $(CS_pC')^{-1}C\bar x = <<solved_flat:.4f>>$. With $n = <<2 * size>>$ the $T^2$ for
            flatness is $<<2 * size>> \cdot <<steps @ solved_flat:.4f>> = <<flat:.2f>>$. Read the
            last two tests only if the first does not reject.
        """,
        values=locals(),
    )


def model(g):
    C, gap = np.diff(np.eye(3), axis=0), g.xbar1 - g.xbar2
    T2 = g.size / 2 * (C @ gap) @ np.linalg.solve(C @ g.S_p @ C.T, C @ gap)
    df = (2, 2 * g.size - 3)
    F = g.size / 2 * gap.sum() ** 2 / g.S_p.sum()
    steps = C @ (g.xbar1 + g.xbar2) / 2
    flat = 2 * g.size * steps @ np.linalg.solve(C @ g.S_p @ C.T, steps)
    return dict(T2=T2, df=df, F=F, flat=flat)
