"""Imported once by the fork server, so that each submission starts with the libraries loaded."""

import gc
import importlib

gc.disable()  # loading makes many objects, and no garbage to speak of
for _name in [
    "mvcourse.grading.run.session",
    "mvcourse.grading.run.worker",
    "mvcourse.data.datasets",
    "mvcourse.plots",
    "importlib.readers",
    "IPython.core.application",
    "IPython.core.logger",
    "IPython.core.magics",
    "IPython.core.oinspect",
    "matplotlib.backends.backend_agg",
    "scipy.cluster.hierarchy",
    "scipy.stats",
    "sympy",
    "sympy.assumptions.wrapper",  # these load with the first sum, expansion or simplification
    "sympy.physics.units",
    "sympy.sets.setexpr",
    "sympy.tensor.tensor",
]:
    importlib.import_module(_name)
gc.freeze()  # or a submission's collections would touch, and so copy, all of this memory
gc.enable()
