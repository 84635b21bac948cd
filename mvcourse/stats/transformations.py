"""Linear combinations, scaling, matrix square roots and the Mahalanobis distance. Lesson 02."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from mvcourse.core import eigen, linalg
from mvcourse.core.inputs import (
    as_factor,
    as_matrix,
    as_number,
    as_numbers,
    as_points,
    as_symmetric,
    as_vector,
)
from mvcourse.core.labels import (
    Data,
    Labelled,
    Labels,
    Matrix,
    Point,
    Table,
    Vector,
    is_pandas,
    labelled,
)

__all__ = [
    "linear_combination",
    "mahalanobis_sq",
    "matrix_power",
    "spectral",
    "standardize",
    "whiten",
]


def linear_combination(X: Table, a: Point) -> Labelled:
    """y = Xa, which has mean a'x̄ and variance a'Sa. Lesson 02.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    a : (p,) array or dict, or a (q, p) matrix
        The weights. A matrix A has one combination a row, and gives Y = XA'.

    Returns
    -------
    (n,) or (n, q) array, Series or DataFrame
        The value of each combination in each row.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.linear_combination([[1, 2], [3, 5]], [1, -1])
    array([-1., -2.])
    """
    X, labels = as_matrix(X, use="apart")
    A, combinations = as_points(a, labels, "a")
    if len(A) == 1 and (isinstance(a, Mapping) or np.ndim(a) < 2):
        return labels.per_row(X @ A[0])
    return labelled(X @ A.T, labels.index, combinations.index)


def standardize(X: Table, *, ddof: int = 1) -> Labelled:
    """yᵢ = D⁻¹(xᵢ − x̄), D the diagonal matrix of standard deviations. Lesson 02.

    With the same divisor n − ddof, the result has covariance matrix R.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    ddof : 1 or 0
        The divisor is n − ddof.

    Returns
    -------
    (n, p) array or DataFrame
        Columns with mean 0 and variance 1.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.standardize([[1, 10], [2, 30], [3, 20]])
    array([[-1., -1.],
           [ 0.,  1.],
           [ 1.,  0.]])
    """
    X, labels = as_matrix(X, use="apart")
    _, _, Y = linalg.standardized(X, labels, ddof)  # (X − x̄) / s
    return labels.table(Y)


def spectral(S: Table) -> tuple[Vector, Labelled]:
    """S = ΓΛΓ', the spectral decomposition of a symmetric matrix. Lessons 00 and 02.

    Parameters
    ----------
    S : (p, p) table
        A symmetric matrix, or one triangle of it.

    Returns
    -------
    values : (p,) array
        The eigenvalues, largest first.
    vectors : (p, p) array or DataFrame
        Γ. Column j is the j-th eigenvector, signed so that its largest entry is positive.

    Examples
    --------
    >>> import mvcourse as mv
    >>> values, vectors = mv.spectral([[2, 1], [1, 2]])
    >>> values.round(4), vectors[:, 0].round(4)
    (array([3., 1.]), array([0.7071, 0.7071]))
    """
    S, labels = as_symmetric(S, "S")
    try:
        values, vectors = eigen.spectral_covariance(S, "S", labels)
    except ValueError:  # it has a negative eigenvalue
        values, vectors = eigen.spectral(S)
    return values, labelled(vectors, labels.columns)


def matrix_power(S: Table, power: float) -> Labelled:
    """Sᵏ = ΓΛᵏΓ' for a covariance matrix S; k = ½ gives its symmetric square root. Lesson 02.

    Parameters
    ----------
    S : (p, p) table
        A covariance matrix. It may be singular if the power is positive.
    power : float
        The exponent k.

    Returns
    -------
    (p, p) array or DataFrame
        The symmetric matrix Sᵏ.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.matrix_power([[5, 4], [4, 5]], 1 / 2).round(4)
    array([[2., 1.],
           [1., 2.]])
    """
    S, labels = as_symmetric(S, "S")
    if as_number(power, "power") <= 0:
        linalg.factor(S, "S", labels)  # refuses a singular S
    values, vectors = eigen.spectral_covariance(S, "S", labels)
    return labels.matrix(vectors * values**power @ vectors.T)


def whiten(X: Table, *, ddof: int = 1) -> Labelled:
    """The Mahalanobis transformation zᵢ = S^(−1/2)(xᵢ − x̄), with divisor n − ddof. Lesson 02.

    Parameters
    ----------
    X : (n, p) table
        The data, a row per object.
    ddof : 1 or 0
        The divisor is n − ddof.

    Returns
    -------
    (n, p) array or DataFrame
        Rows with mean 0 and covariance matrix I.

    Examples
    --------
    >>> import numpy as np
    >>> import mvcourse as mv
    >>> Z = mv.whiten([[1, 2], [2, 6], [3, 4], [6, 8]])
    >>> np.allclose(np.cov(Z.T), np.eye(2))
    True
    """
    X, labels = as_matrix(X)
    _, D, S = linalg.centered_moments(X, labels, ddof)
    # With S = LL' and L = UΛ^(1/2)V', S^(−1/2) = L'⁻¹VU'. Whitening by L and then rotating by VU'
    # stays accurate when the columns have very different units.
    U, _, Vt = np.linalg.svd(S.root)
    return labels.table(S.whiten(D) @ (U @ Vt).T)


def mahalanobis_sq(X: Point, center: Point | None = None, cov: Table | None = None) -> Labelled:
    """dᵢ² = (xᵢ − c)' Σ⁻¹ (xᵢ − c) for every row; by default c = x̄ and Σ = S. Lesson 02.

    Parameters
    ----------
    X : (n, p) table
        The data. With both `center` and `cov` given, it may be a single point.
    center : (p,) array or dict, optional
        The centre c.
    cov : (p, p) table, optional
        The matrix Σ. The default S has divisor n − 1.

    Returns
    -------
    (n,) array or Series
        The squared distance of each row.

    Examples
    --------
    >>> import mvcourse as mv
    >>> mv.mahalanobis_sq([[2, 0], [0, 3]], center=[0, 0], cov=[[4, 0], [0, 1]])
    array([1., 9.])
    """
    if center is not None and cov is not None:
        X, labels = _points(X, cov)
    else:
        X, labels = as_matrix(X) if cov is None else as_numbers(X)

    if cov is None:
        _, D, S = linalg.centered_moments(X, labels)  # the rows xᵢ − x̄, and S
    else:
        _, D = linalg.center(X)
        S, labels = as_factor(cov, "cov", labels)
    if center is not None:
        D = X - as_vector(center, labels, "center")  # the rows xᵢ − c
    d2 = S.distances_sq(D)  # d'S⁻¹d for each row d of D
    return labels.per_row(d2)


def _points(X: Data, cov: Data) -> tuple[Matrix, Labels]:
    """A table; or a vector, which is one point in the variables of `cov`."""
    if np.ndim(X) >= 2:
        return as_numbers(X)
    _, variables = as_symmetric(cov, "cov")
    if variables.columns is None and variables.p > 1 and is_pandas(X):
        variables = Labels(len(X), X.index)
    return as_points(X, variables, "X")
