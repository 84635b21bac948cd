"""The ways in which one step of a calculation goes wrong, each as code to put in its place."""

import ast
import re
from collections.abc import Iterator, Mapping

import numpy as np

Spoiling = tuple[str, str, str]  # the slip's name, its cause, and the wrong code
_PLACE = re.compile(r"(?<![\w.])-?\w[\w.]*")  # a number or a name inside square brackets

# The slip's name and cause; then a pattern for one call, attribute or subscript, and its fate.
_REWRITES = [
    ("other tail", "the other tail is taken", r"(.*)\.sf\((.*)", r"\1.cdf(\2"),
    ("other tail", "the other tail is taken", r"(.*)\.cdf\((.*)", r"\1.sf(\2"),
    ("other tail", "the other tail is taken", r"(.*)\.isf\((.*)", r"\1.ppf(\2"),
    ("other tail", "the other tail is taken", r"(.*)\.ppf\((.*)", r"\1.isf(\2"),
    ("density", "a density is taken for a probability", r"(.*)\.(?:sf|cdf)\((.*)", r"\1.pdf(\2"),
    ("inverse", "a matrix is used for its inverse", r"np\.linalg\.inv(\(.*)", r"\1"),
    ("inverse", "a matrix is used for its inverse", r"np\.linalg\.solve(\(.*)", r"np.matmul\1"),
    ("inverse", "a matrix is inverted entry by entry", r"np\.linalg\.inv(\(.*)", r"1 / \1"),
    (
        "inverse",
        "a matrix is inverted entry by entry",
        r"np\.linalg\.solve\(([\w.]+), (.*)",
        r"1 / \1 @ (\2",
    ),
    ("root missing", "a square root is left out", r"\w+\.sqrt(\(.*)", r"\1"),
    ("logarithm missing", "a logarithm is left out", r"\w+\.log(\(.*)", r"\1"),
    ("base 10", "a logarithm is taken to base 10", r"np\.log(\(.*)", r"np.log10\1"),
    ("logarithm", "an exponential is left out", r"\w+\.exp(\(.*)", r"\1"),
    ("absolute value", "an absolute value is left out", r"(?:np\.)?abs(\(.*)", r"\1"),
    ("divisor", "$n$ and $n - 1$ are mixed up", r"(.*\.(?:cov|var|std))\(\)", r"\1(ddof=0)"),
    ("divisor", "$n$ and $n - 1$ are mixed up", r"(.*\.(?:cov|var|std))\(\)", r"\1(ddof=1)"),
    ("divisor", "$n$ and $n - 1$ are mixed up", r"(np\.cov\(.*)\)", r"\1, ddof=0)"),
    ("divisor", "$n$ and $n - 1$ are mixed up", r"(.*)ddof=1(.*)", r"\1ddof=0\2"),
    ("divisor", "$n$ and $n - 1$ are mixed up", r"(.*)ddof=0(.*)", r"\1ddof=1\2"),
    ("sum for mean", "a sum is taken for a mean", r"(.*)\.mean(\([^()]*\))", r"\1.sum\2"),
    ("mean for sum", "a mean is taken for a sum", r"(.*)\.sum(\([^()]*\))", r"\1.mean\2"),
    ("trace", "a trace is taken for a determinant", r"np\.linalg\.det(\(.*)", r"np.trace\1"),
    (
        "covariances ignored",
        "a matrix's entries off the diagonal are ignored",
        r"(np\.linalg\.(?:inv|solve|det|slogdet|eigh|eigvalsh))\(([\w.]+)([,)].*)",
        r"\1(np.diag(np.diag(\2))\3",
    ),
    (
        "signs in an inverse",
        "the entries off the diagonal have the wrong sign, as in a hasty inverse",
        r"(np\.linalg\.(?:inv|solve))\(([\w.]+)([,)].*)",
        r"\1(2 * np.diag(np.diag(\2)) - \2\3",
    ),
    ("correlations", "correlations are taken for covariances", r"(.*)\.cov\(\)", r"\1.corr()"),
    ("covariances", "covariances are taken for correlations", r"(.*)\.corr\(\)", r"\1.cov()"),
    ("covariances", "covariances are taken for correlations", r"np\.corrcoef(\(.*)", r"np.cov\1"),
    ("other end", "the least is taken for the greatest", r"(.*\.(?:arg)?)max(\(.*)", r"\1min\2"),
    ("other end", "the greatest is taken for the least", r"(.*\.(?:arg)?)min(\(.*)", r"\1max\2"),
    ("any for all", "one condition is required in place of all", r"(.*)\.all(\(.*)", r"\1.any\2"),
    ("transposed", "a transpose is left out", r"(.*)\.T", r"\1"),
    ("transposed", "a row is taken for a column", r"(.*)\[:, (-?\w+)\]", r"\1[\2]"),
    ("axis", "rows and columns are mixed up", r"(.*)axis=0(.*)", r"\1axis=1\2"),
    ("axis", "rows and columns are mixed up", r"(.*)axis=1(.*)", r"\1axis=0\2"),
    (
        "root missing",
        "a variance is taken for a standard deviation",
        r"(.*)\.std(\(.*)",
        r"\1.var\2",
    ),
    (
        "square missing",
        "a standard deviation is taken for a variance",
        r"(.*)\.var(\(.*)",
        r"\1.std\2",
    ),
    ("square missing", "a length is squared", r"(np\.linalg\.norm\(.*)", r"\1 ** 2"),
    ("median", "a mean is taken for a median", r"(.*)\.median(\(.*)", r"\1.mean\2"),
    ("sum for product", "a sum is taken for a product", r"(.*)\.prod(\(.*)", r"\1.sum\2"),
    ("trace", "a determinant is taken for a trace", r"np\.trace(\(.*)", r"np.linalg.det\1"),
    ("trace", "all entries are summed for a trace", r"np\.trace(\(.*)", r"np.sum\1"),
    ("not cumulative", "steps are taken for running totals", r"np\.cumsum(\(.*)", r"\1"),
    ("not sorted", "the values are not sorted", r"(?:np\.sort|sorted)(\(.*)", r"\1"),
    ("order", "the order is reversed", r"(.*)\[(?::, )?::-1\]", r"\1"),
]


def spoilings(node: ast.expr) -> Iterator[Spoiling]:
    """Each way to get this one step wrong."""
    if isinstance(node, ast.Call | ast.Attribute | ast.Subscript):
        code = ast.unparse(node)
        for name, cause, pattern, fate in _REWRITES:
            if match := re.fullmatch(pattern, code):
                yield name, cause, match.expand(fate)
    match node:
        case ast.BinOp():
            yield from _of_arithmetic(node)
        case ast.Call():
            yield from _of_a_table(node)
        case ast.Subscript():
            yield from _of_an_index(node)
        case ast.UnaryOp(ast.USub(), operand):
            yield "sign of a term", "a minus sign is lost", ast.unparse(operand)
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE() as op], [right]):
            reverse = ast.unparse(ast.Compare(right, [op], [left]))
            yield "inequality reversed", "an inequality points the other way", reverse


def confusions(
    code: str, values: Mapping[str, np.ndarray], public: Mapping[str, str]
) -> Iterator[Spoiling]:
    """What may be taken for a quantity: another of its shape, a neutral value, or its square.

    ``public`` has the names by which a student knows the data and the parts of the answer.
    """
    value = values[code]
    for other in values:
        if other != code and values[other].shape == value.shape:
            if code in public and other in public:
                yield "mixed up", f"`{public[other]}` is used in place of `{public[code]}`", other
            else:
                yield "another quantity", "one quantity is taken for another", other
    if code not in public:
        return
    name = f"`{public[code]}`"
    if value.ndim == 2 and len(value) == len(value.T):
        identity = f"np.eye({len(value)})"
        yield "ignored", f"{name} is ignored, as if it were $I$", identity
        cause = f"the entries off the diagonal of {name} are ignored"
        yield "covariances ignored", cause, f"{code} * {identity}"
    elif value.ndim < 2:
        for neutral in (0, 1):
            yield (
                "ignored",
                f"{name} is ignored, as if it were {neutral}",
                f"0 * {code} + {neutral}",
            )
        if ((0 < value) & (value < 1)).all():
            yield "ignored", f"{name} is taken to be 1/2", f"0 * {code} + 0.5"
            yield "complement of a value", f"1 minus {name} is taken for {name}", f"1 - {code}"
        yield "square of a value", f"{name} is squared", f"{code} ** 2"
        yield "square of a value", f"the root of {name} is taken", f"{code} ** 0.5"


def _of_a_table(node: ast.Call) -> Iterator[Spoiling]:
    """A quantile or a tail of one of SciPy's laws, looked up in the wrong place."""
    match node:
        case ast.Call(ast.Attribute(ast.Call(law, parameters, []), method), [point], []):
            pass  # as in stats.t(9).sf(x)
        case ast.Call(ast.Attribute(law, method), [point, *parameters], []):
            pass  # as in stats.t.sf(x, 9)
        case _:
            return
    if method not in ("ppf", "isf", "cdf", "sf"):
        return
    family, x, df = ast.unparse(law), f"({ast.unparse(point)})", list(map(ast.unparse, parameters))

    def looked_up(x: str = x, df: list[str] = df, family: str = family) -> str:
        return f"{family}.{method}({', '.join([x, *df])})"

    if method in ("ppf", "isf"):
        for tail, cause in (
            ("0.5", "two tails are taken for one"),
            ("2", "one tail is taken for two"),
        ):
            level = f"{tail} * {x}" if method == "isf" else f"1 - {tail} * (1 - {x})"
            yield "tails", cause, looked_up(level)
        for usual in (0.05, 0.025):
            level = str(usual if method == "isf" else 1 - usual)
            yield "level", f"the quantile is one that leaves {usual:.1%} above it", looked_up(level)
    if family == "stats.t":
        yield "normal for t", "the normal law is taken for $t$", looked_up(x, [], "stats.norm")
    if family in ("stats.t", "stats.chi2", "stats.f"):
        cause = "the degrees of freedom are wrong"
        yield "degrees of freedom", "the degrees of freedom are exchanged", looked_up(x, df[::-1])
        for i, each in enumerate(df):
            for other in (f"{each} + 1", f"{each} - 1", "1", f"{each} + 2", f"{each} - 2"):
                yield "degrees of freedom", cause, looked_up(x, [*df[:i], other, *df[i + 1 :]])


def _of_an_index(node: ast.Subscript) -> Iterator[Spoiling]:
    """The entry next to the right one, or one term too many or too few."""
    table, index = ast.unparse(node.value), ast.unparse(node.slice).strip("()")
    places = list(_PLACE.finditer(index))
    cause = "the wrong entries, rows or columns are picked"
    for step in ("+ 1", "- 1"):
        for place in places:
            moved = f"{index[: place.start()]}{place[0]} {step}{index[place.end() :]}"
            yield "wrong entry", cause, f"{table}[{moved}]"
        if len(places) > 1:
            moved = _PLACE.sub(rf"\g<0> {step}", index)
            yield "wrong entry", cause, f"{table}[{moved}]"


def _of_arithmetic(node: ast.BinOp) -> Iterator[Spoiling]:
    a, b = (f"({ast.unparse(side)})" for side in (node.left, node.right))
    match node.op, b:
        case ast.Sub() | ast.Add(), "(1)":
            yield "off by one", "a 1 is not added or taken away, as in $n$ for $n - 1$", a
        case ast.Sub(), "(2)" | "(3)":
            yield "off by one", "a count is off by one", f"{a} - {b} + 1"
            yield "term missing", "one term is left out", a
        case ast.Sub(), _:
            yield "difference reversed", "a difference is taken the other way round", f"{b} - {a}"
            yield "sign of a term", "a term has the wrong sign", f"{a} + {b}"
            yield "term missing", "something is not subtracted", a
        case ast.Add(), _:
            yield "sign of a term", "a term has the wrong sign", f"{a} - {b}"
            yield from (("term missing", "one term is left out", side) for side in (a, b))
        case ast.Pow(), "(0.5)":
            yield "root missing", "a square root is left out", a
        case ast.Pow(), _:
            yield "power missing", "a square or another power is left out", a
        case ast.Mult(), _:
            yield from (("factor missing", "one factor is left out", side) for side in (a, b))
            yield "quotient", "a quotient is taken for a product", f"{a} / {b}"
            yield "quotient", "a quotient is taken for a product", f"{b} / {a}"
        case ast.Div(), _:
            yield "factor missing", "a division is left out", a
            yield "reciprocal", "a ratio is upside down", f"{b} / {a}"
            yield "quotient", "a product is taken for a quotient", f"{a} * {b}"
        case ast.MatMult(), _:
            yield "entry by entry", "matrices are multiplied entry by entry", f"{a} * {b}"
            yield "factors reversed", "two matrices are multiplied in the other order", f"{b} @ {a}"
            for side in (a, b):
                yield "factor missing", "a matrix or vector is left out of a product", side
