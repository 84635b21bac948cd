r"""Four examinations

`marks` holds four examination marks for each student, and `strong` says who scored at least 50 in a
fifth, algebra. Is strength in algebra worth the same in every subject? Give Wilks's $\Lambda$ for
parallel profiles and Mauchly's $U$ for the contrasts within groups. Give the pair `df` of
Greenhouse–Geisser degrees of freedom for the univariate test of parallelism.
"""

import numpy as np

import mvcourse as mv
from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question
from mvcourse.stats.profiles_and_repeated_measures import profile_analysis, repeated_measures


@question(
    points=4,
    skill="Test parallel, level and flat profiles",
    level=2,
    minutes=12,
    section="Three tests that we already have",
)
def pose(d: Draw) -> Problem:
    table = d.rows(datasets.load("exam_marks"), 70)
    marks = table[["mechanics", "vectors", "analysis", "statistics"]]
    strong = table["algebra"] >= 50
    profiles, result = profile_analysis(marks, strong), repeated_measures(marks, strong)
    assert result.sphericity and result.parallel
    U, epsilon, df = result.sphericity.statistic, result.epsilon, np.array(result.parallel.df)
    within = (marks - marks.groupby(strong).transform("mean")).to_numpy()
    equal = np.linalg.det(np.cov(within.T)) / np.linalg.det(marks.cov())
    i, j = np.triu_indices(4, 1)
    spreads = (within[:, i] - within[:, j]).var(axis=0, ddof=2)
    wilks, pvalue = profiles.parallel.statistic, profiles.parallel.pvalue
    verdict = "finds evidence" if pvalue < 0.05 else "does not establish"
    C = np.linalg.qr(np.diff(np.eye(4), axis=0).T)[0].T
    Omega, nu = C @ np.cov(within.T, ddof=2) @ C.T, len(marks) - 2
    det_W, det_T = np.linalg.det(nu * Omega), np.linalg.det(C @ np.cov(marks.T) @ C.T * (nu + 1))

    def mauchly(scores: np.ndarray) -> float:
        variances = np.linalg.eigvalsh(np.cov(scores.T))
        return float(np.prod(variances / variances.mean()))

    return Problem(
        given=dict(marks=marks, strong=strong),
        answer=ask.Parts(
            wilks=ask.Number(
                wilks,
                mistakes={
                    "p-value": (pvalue, r"This is the p-value. Give $\Lambda$."),
                    "equal means": (
                        equal,
                        "This tests equal means. Parallelism concerns contrasts.",
                    ),
                    "levels": (
                        np.var(within.sum(axis=1)) / marks.sum(axis=1).var(ddof=0),
                        "This compares the students' totals, which tests the levels. Parallelism "
                        "concerns contrasts.",
                    ),
                },
            ),
            U=ask.Number(
                U,
                mistakes={
                    "one group": (
                        getattr(repeated_measures(marks).sphericity, "statistic", 0),
                        "Pool the scatter within the two groups.",
                    ),
                    "no contrasts": (
                        mauchly(within),
                        "This tests the four marks themselves. Only their contrasts need be "
                        "spherical.",
                    ),
                    "not orthonormal": (
                        mauchly(np.diff(within)),
                        "Successive differences are not orthonormal contrasts.",
                    ),
                    "epsilon": (
                        epsilon,
                        r"This is $\epsilon$. Mauchly's $U$ has the determinant in it.",
                    ),
                    "statistic": (
                        result.sphericity.pivot,
                        r"This is the $\chi^2$ value. Give $U$ itself.",
                    ),
                    "p-value": (result.sphericity.pvalue, "This is the p-value. Give $U$ itself."),
                },
            ),
            df=ask.Number(
                df,
                decimals=2,
                mistakes={
                    "unrepaired": (df / epsilon, r"Multiply by $\epsilon$."),
                    "lower bound": (
                        [1, nu],
                        r"These take the least value that $\epsilon$ can have. Estimate it.",
                    ),
                    "one group": (
                        epsilon * 3 * np.array([1, nu + 1]),
                        "Each of the two groups' means costs a degree of freedom.",
                    ),
                    "U for epsilon": (
                        df * U / epsilon,
                        r"Multiply by $\epsilon$, not by Mauchly's $U$.",
                    ),
                    "denominator alone": (
                        [3, df[1]],
                        r"Both degrees of freedom are multiplied by $\epsilon$.",
                    ),
                },
            ),
        ),
        hints=["Both of the lesson's functions take `groups`.", "Each test has a field `df`."],
        solution=r"""
            Take three orthonormal contrasts $C$. For parallel profiles
            $\lvert CWC'\rvert = <<det_W:.4e>>$ and $\lvert CTC'\rvert = <<det_T:.4e>>$, whose ratio
            is $\Lambda = <<wilks:.3f>>$, with p-value $<<pvalue:.2g>>$. The matrix
            $\Omega = CS_pC'$ has trace $<<Omega.trace():.2f>>$ and determinant
            $<<np.linalg.det(Omega):.4e>>$, and
            $\operatorname{tr}\Omega^2 = <<np.sum(Omega**2):.0f>>$. Mauchly's
            $U = \lvert\Omega\rvert/(\operatorname{tr}\Omega/3)^3 = <<U:.3f>>$ has p-value
            $<<result.sphericity.pvalue:.2g>>$. Within the groups, the variances of the six
            differences run from $<<spreads.min():.0f>>$ to $<<spreads.max():.0f>>$. With
            $\hat\epsilon = (\operatorname{tr}\Omega)^2/(3\operatorname{tr}\Omega^2) =
            <<epsilon:.3f>>$ the df 3 and $<<3 * nu>>$ shrink to $<<df[0]:.2f>>$ and
            $<<df[1]:.2f>>$, and the univariate p-value is $<<result.parallel.pvalue:.2g>>$. At 5%,
            Wilks's test <<verdict>> that strength in algebra is worth more in some subjects than in
            others.
        """,
        values=locals(),
    )


def model(g):
    marks, strong = g.marks, g.strong

    # Your answer
    wilks = mv.profile_analysis(marks, strong).parallel.statistic
    result = mv.repeated_measures(marks, strong)
    U, df = result.sphericity.statistic, result.parallel.df
    return dict(wilks=wilks, U=U, df=df)
