"""The statistics, one module per topic, in the order of the lessons."""

# isort: skip_file
from mvcourse.core.summary import Summary as Summary
from mvcourse.stats.data_matrix import *
from mvcourse.stats.transformations import *
from mvcourse.stats.normal import *
from mvcourse.stats.simulation import *
from mvcourse.stats.comparison_with_a_law import *
from mvcourse.stats.checking_normality import *
from mvcourse.stats.box_cox_transformations import *
from mvcourse.stats.maximum_likelihood import *
from mvcourse.stats.bayes_and_shrinkage import *
from mvcourse.stats.robust_estimation import *
from mvcourse.stats.mcd_and_mve import *
from mvcourse.stats.hotelling import *
from mvcourse.stats.covariance_tests import *
from mvcourse.stats.wishart import *
from mvcourse.stats.wilks import *
from mvcourse.stats.two_samples import *
from mvcourse.stats.one_way_manova import *
from mvcourse.stats.equal_covariances import *
from mvcourse.stats.distances import *
from mvcourse.stats.hierarchical_clustering import *
from mvcourse.stats.k_means import *
from mvcourse.stats.discriminant_analysis import *
from mvcourse.stats.principal_components import *
from mvcourse.stats.regression_on_components import *
from mvcourse.stats.multivariate_regression import *
from mvcourse.stats.resampling import *
from mvcourse.stats.resampling_tests import *
from mvcourse.stats.kernel_density import *
from mvcourse.stats.empirical_likelihood_ratio import *
from mvcourse.stats.canonical_correlations import *
from mvcourse.stats.factor_model import *
from mvcourse.stats.profiles_and_repeated_measures import *
from mvcourse.stats.two_factor_manova import *
from mvcourse.stats.correlations import *
from mvcourse.stats.inverse_wishart import *
from mvcourse.stats.missing_values import *
from mvcourse.stats.multiple_imputation import *
from mvcourse.stats.correspondence_analysis import *
