"""n, x̄ and S: typed in from a textbook, or computed from rows. Methods read both in one way."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mvcourse.core.effort import FEWER, busy
from mvcourse.core.eigen import correlation_spectrum
from mvcourse.core.groups import Groups, as_groups, require_distinct
from mvcourse.core.inputs import (
    as_count,
    as_matrix,
    as_numbers,
    as_stack,
    as_summed,
    as_symmetric,
    as_vector,
)
from mvcourse.core.labels import (
    Data,
    Labelled,
    Labels,
    Point,
    Stack,
    Table,
    is_pandas,
    is_unnamed,
    labelled,
    listing,
    to_pandas,
)
from mvcourse.core.large_tables import Sums, factor_sums, sums
from mvcourse.core.linalg import (
    Factor,
    center,
    divisor,
    factor,
    factor_rows,
    require_spread,
)
from mvcourse.core.mistakes import Use
from mvcourse.core.results import Result


class Summary(Result):
    """Summary of a sample.

    A textbook problem gives n, x̄ and S, not the rows. Pass a `Summary` in place of the data, or a
    dict of them in place of the data and the groups. Give the fields that you have: a method that
    needs another one names it.

    Parameters
    ----------
    n : int, optional
        The number of rows.
    mean : (p,) array, Series or dict, optional
        The mean vector x̄.
    cov : (p, p) array or DataFrame, optional
        The covariance matrix S, with divisor n − 1, or a correlation matrix. One triangle is
        enough. Names on `mean` or on `cov` become those of the variables.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.Summary(n=20, mean=[4, 7], cov=[[2], [1, 3]])
    Summary of a sample
      n     20
      mean  4  7
      cov   2  1
            1  3
    """

    n: int | None = field(default=None, kw_only=True)
    mean: Labelled | None = field(default=None, kw_only=True)
    cov: Labelled | None = field(default=None, kw_only=True)
    _variables: Labels | None = field(default=None, init=False)

    if TYPE_CHECKING:  # more is accepted than is kept

        def __init__(
            self, *, n: int | None = None, mean: Point | None = None, cov: Table | None = None
        ) -> None: ...

    def __post_init__(self) -> None:
        n, mean, cov, labels = self.n, to_pandas(self.mean), vars(self)["cov"], None
        if n is None and mean is None and cov is None:
            raise ValueError("A Summary needs at least one of n=, mean= and cov=.")
        if isinstance(mean, dict):
            mean = labelled(np.array(list(mean.values())), list(mean))
        if is_pandas(mean) and mean.ndim == 2:
            mean = mean.iloc[0] if len(mean) == 1 else mean.squeeze(axis=1)
        if is_pandas(mean) and mean.ndim == 1 and not is_unnamed(mean.index):
            labels = Labels(len(mean), mean.index)
        if cov is not None:
            cov, labels = as_symmetric(cov, "cov", labels)
            correlation_spectrum(cov, "cov", labels)  # refuses a negative variance
            cov = labels.matrix(cov)
        if mean is not None:
            labels = labels or Labels(len(as_numbers(np.ravel(mean), "mean")[0]))
            mean = labels.vector(as_vector(mean, labels, "mean"))
        if n is not None:
            n = as_count(n, "n", least=1 if cov is None else 2)
        vars(self).update(n=n, mean=mean, cov=cov, _variables=labels)  # frozen to everyone else


ByGroup: TypeAlias = Mapping[Any, Summary | Table]  # each group, under its name


@dataclass(frozen=True, eq=False)
class Sample:
    """One sample as plain arrays. A field that was neither given nor needed is None."""

    n: Stack
    mean: Stack
    labels: Labels
    centered: Stack = None  # the rows xᵢ − x̄, if there are rows
    given_cov: Stack = None  # or else the covariance matrix that was typed in
    where: str = ""  # for messages, as in " in group 'a'"
    sums: Sums | None = None  # in place of `centered`, for a large table

    @staticmethod
    def of(X: Stack, labels: Labels, where: str = "", sums: Sums | None = None) -> "Sample":
        """The sample with these rows. Given their `sums`, it centres them only if it must."""
        xbar, D = center(X) if sums is None else (sums.mean, None)
        return Sample(X.shape[-2], xbar, labels, D, None, where, sums)

    @cached_property
    def deviations(self) -> Stack:
        """The rows xᵢ − x̄, or None for a `Summary`."""
        return self.centered if self.sums is None else self.sums.rows - self.mean

    @cached_property
    def cov(self) -> Stack:
        """S, with divisor n − 1. It may be singular."""
        if (D := self.deviations) is None:
            return self.given_cov
        n, p = self.n, self.labels.p
        what = f"The covariance matrix of {p:,} variables"
        with busy(what, FEWER, seconds=3e-11 * n * p**2, memory=32 * p**2):
            return D.mT @ D / divisor(n, 1, self.where)

    @cached_property
    def sd(self) -> Stack:
        """The standard deviations; an error if a variable is constant."""
        origin = 0.0 if self.deviations is None else self.mean
        return require_spread(self.cov.diagonal(0, -2, -1), self.labels, origin, self.where)

    @property
    def R(self) -> Stack:
        """The correlation matrix, with rⱼₖ = sⱼₖ / (sⱼ sₖ)."""
        return without_rounding(self.cov / (self.sd[..., :, None] * self.sd[..., None, :]))

    @cached_property
    def S(self) -> Factor:
        """S, factored; an error that names the cause if it is singular."""
        if self.sums and (quick := factor_sums([self.sums], self.n - 1)):
            return quick
        if self.deviations is not None:
            df = divisor(self.n, 1, self.where)
            return factor_rows(self.deviations, df, self.labels, self.mean, where=self.where)
        if self.n is not None:
            _require_rows(self.n, self.labels.p, 1, self.where)
        return factor(self.given_cov, f"cov{self.where}", self.labels)

    def rows(self, what: str) -> Stack:
        """The deviations xᵢ − x̄; an error if `what` is asked of a `Summary`."""
        if self.deviations is None:
            raise ValueError(f"{what} need the rows of X: a Summary does not hold enough.")
        return self.deviations

    def take(self, positions: list[int]) -> "Sample":
        """The same sample, in some of its variables."""
        mean = None if self.mean is None else self.mean[..., positions]
        D = None if self.deviations is None else self.deviations[..., positions]
        cov = None if self.given_cov is None else self.given_cov[np.ix_(positions, positions)]
        return Sample(self.n, mean, self.labels.take(positions), D, cov, self.where)


@dataclass(frozen=True, eq=False)
class Samples:
    """A `Sample` for each of g groups, all in the same variables."""

    each: list[Sample]
    names: NDArray
    labels: Labels
    groups: Groups | None = None  # which row is in which group, if there are rows

    @property
    def n(self) -> int:
        """The rows in all."""
        return sum(sample.n for sample in self.each)

    @property
    def sizes(self) -> NDArray[np.intp]:
        """The g sizes nⱼ."""
        return np.array([sample.n for sample in self.each])

    @property
    def means(self) -> Stack:
        """The means x̄ⱼ, as the rows of a g × p matrix."""
        return np.stack([sample.mean for sample in self.each], axis=-2)

    @cached_property
    def within(self) -> Factor:
        """W = Σ (nⱼ − 1) Sⱼ, factored."""
        n, g, where = self.n, len(self.each), " within the groups"
        if n == g:
            raise ValueError(f"Each of the {g} rows is its own group. Is this the right column?")
        if quick := factor_sums([sample.sums for sample in self.each], 1):
            return quick
        if all(sample.deviations is not None for sample in self.each):
            deviations = [sample.deviations for sample in self.each]
            return factor_rows(deviations, 1, self.labels, abs(self.means).max(axis=-2), g, where)
        _require_rows(n, self.labels.p, g, where)
        W = sum((sample.n - 1) * sample.cov for sample in self.each if sample.n > 1)
        return factor(W, "The pooled covariance matrix", self.labels)

    @property
    def pooled(self) -> Factor:
        """Sₚ = W / (n − g), factored. Groups that were all given one cov need no sizes for it."""
        if any(sample.n is None for sample in self.each):
            if all(np.array_equal(sample.cov, self.each[0].cov) for sample in self.each):
                return self.each[0].S
            raise ValueError("Pooling different covariance matrices needs n= in every Summary.")
        df = self.n - len(self.each)
        return Factor(self.within.matrix / df, self.within.root / df**0.5)

    @cached_property
    def covariances(self) -> Factor:
        """Each group's own Sⱼ, factored and stacked along the first axis."""
        if self.groups is not None:
            self.groups.require(self.labels.p + 1, "it must have its own covariance matrix")
        own = [sample.S for sample in self.each]
        return Factor(np.array([S.matrix for S in own]), np.array([S.root for S in own]))

    def table(self, values: Stack) -> Data:
        """Label a g × p table, if the variables have labels."""
        columns = self.labels.columns
        return labelled(values, None if columns is None else self.names, columns)


def as_sample(
    X: Data,
    needs: str = "n mean cov",
    name: str = "X",
    *,
    like: Labels | None = None,
    stack: bool = False,
    use: Use = "variables",
    borrow: bool = False,
    where: str = "",
) -> Sample:
    """Rows or a `Summary` as a `Sample`, or an error that names the fields it `needs` and lacks.

    `like` gives the variables of another sample, which are matched by name. With `stack`, X may
    also be an array (..., n, p) of many samples. With `borrow`, large rows are not copied, so the
    sample must not outlive the call.
    """
    if isinstance(X, Sample):  # one method is calling another
        return X
    if isinstance(X, Summary):
        mean, cov = (None if x is None else np.asarray(x) for x in (X.mean, X.cov))
        if X.n == 1 and mean is not None and where:  # a group of one row adds nothing to W
            cov = np.zeros((len(mean), len(mean)))
        has = dict(n=X.n, mean=mean, cov=cov)
        if missing := [f"{part}=" for part in needs.split() if has[part] is None]:
            raise ValueError(
                f"{name} is a Summary without {' and '.join(missing)}, which this method needs."
            )
        sample = Sample(X.n, mean, X._variables or like or Labels(0), None, cov, where)
    elif borrow:
        X, labels, found = as_summed(X, name)
        sample = Sample.of(X, labels, where, found)
    else:
        X, labels = as_stack(X, name) if stack else as_matrix(X, name, use)
        sample = Sample.of(X, labels, where)
    if like is None or sample.labels.names == like.names:
        return sample
    if sample.labels.p != like.p:
        raise ValueError(
            f"{name} has {sample.labels.p} columns and the first sample has {like.p}. "
            "Select the same in both."
        )
    own = sample.labels.columns
    if own is None or like.columns is None or own.equals(like.columns):
        return sample
    order = as_vector(sample.labels.vector(np.arange(like.p)), like, name)
    return sample.take([int(j) for j in order])


def as_samples(
    X: Data, groups: Data = None, needs: str = "n mean cov", *, stack: bool = False, least: int = 2
) -> Samples:
    """Rows with their `groups`, or a dict with a `Summary` or the rows of each, as `Samples`."""
    if isinstance(X, Samples):  # one method is calling another
        return X
    if isinstance(X, Mapping):
        if groups is not None:
            raise ValueError("The keys of X name the groups, so leave `groups` out.")
        if len(X) < least:
            raise ValueError(
                f"At least {least} groups are needed, but X has {listing(X) or 'none'}."
            )
        names = np.fromiter(X, dtype=object)
        require_distinct(names)

        def read(like: Labels | None) -> list[Sample]:
            return [
                as_sample(X[j], needs, f"Group {listing([j])}", like=like, where=_in_group(j))
                for j in names
            ]

        first = max((s.labels for s in read(None)), key=lambda own: own.columns is not None)
        labels = Labels(first.p, first.columns)
        return Samples(read(labels), names, labels)
    if isinstance(X, Summary) or groups is None:
        raise ValueError(
            "Give the rows and their groups, or a dict with a Summary for each group: "
            "{'a': mv.Summary(n=..., mean=..., cov=...), 'b': ...}."
        )
    X, labels = as_stack(X) if stack else as_matrix(X)
    found = as_groups(groups, X.shape[-2], labels, least)
    each = [  # these rows are copies, which nobody else can edit
        Sample.of(rows, labels, _in_group(j), sums(rows))
        for j, rows in zip(found.names, found.split(X))
    ]
    return Samples(each, found.names, labels, found)


def without_rounding(R: Stack) -> Stack:
    """Correlations with exactly 1 on the diagonal, and none past ±1."""
    return np.where(np.eye(R.shape[-1]), 1, R.clip(-1, 1))


def _in_group(name: object) -> str:
    return f" in group {listing([name])}"


def _require_rows(n: int, p: int, fitted: int, where: str) -> None:
    if n - fitted < p:
        raise ValueError(
            f"There are n={n} rows{where} and p={p} columns, but the covariance matrix is singular "
            f"with fewer than {p + fitted} rows. Check n."
        )
