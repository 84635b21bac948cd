"""An alarm with two measurements

The table `notes` has the widths, in mm, of the 200 Swiss banknotes at their `left` and `right`
edges. An alarm rings when **both** exceed `cut`. A till holds a share `prior` of counterfeits, and
each kind of note in it is distributed like that kind in the table.

Find the probability `false_alarm` that a genuine note rings the alarm, and the probability
`posterior` that a note from the till is counterfeit, given that it rings.
"""

from mvcourse.data import datasets
from mvcourse.practice import Draw, Problem, ask, question


@question(
    points=3,
    skill="Apply conditional probability and Bayes' rule",
    level=2,
    minutes=10,
    section="Bayes' rule",
)
def pose(d: Draw) -> Problem:
    notes = datasets.load("banknotes")[["status", "left", "right"]]
    cut = d.choice(130.05, [129.85, 129.95, 130.05, 130.15])
    cut = round(cut + d.integers(0, -2, 1) / 10, 2) if d.fresh else cut
    prior = d.integers(10, 5, 30) / 100
    wide = notes[["left", "right"]] > cut
    forged = notes["status"] == "counterfeit"
    hit, false = (wide[kind].all(axis=1).mean() for kind in (forged, ~forged))
    hit_product, false_product = (wide[kind].mean().prod() for kind in (forged, ~forged))

    def bayes(hit: float, false: float) -> float:
        return float(hit * prior / (hit * prior + false * (1 - prior)))

    posterior, naive = bayes(hit, false), bayes(hit_product, false_product)
    return Problem(
        given=dict(notes=notes, cut=cut, prior=prior),
        answer=ask.Parts(
            false_alarm=ask.Number(
                false,
                mistakes={
                    "multiplied": (false_product, "Are the two widths independent? Count."),
                    "either": (
                        wide[~forged].any(axis=1).mean(),
                        "Both widths must exceed the cut.",
                    ),
                    "joint": (
                        false / 2,
                        "This is a share of all the notes. Divide by the genuine ones.",
                    ),
                    "reversed": (
                        false / (hit + false),
                        "This is the share of alarms that are genuine notes.",
                    ),
                    "all notes": ((hit + false) / 2, "Keep only the genuine notes."),
                },
            ),
            posterior=ask.Number(
                posterior,
                follows=lambda false_alarm: bayes(hit, false_alarm),
                mistakes={
                    "multiplied": (naive, "You treated the two widths as independent evidence."),
                    "even prior": (hit / (hit + false), "The till is not half counterfeit."),
                    "reversed": (hit, "That is the chance of an alarm, given a forgery."),
                    "joint": (hit * prior, "Divide by the chance that the alarm rings at all."),
                    "genuine not weighed": (
                        hit * prior / (hit * prior + false),
                        "Weigh the false alarms by the share of genuine notes.",
                    ),
                    "table's alarms": (
                        2 * hit * prior / (hit + false),
                        "The chance of an alarm is that in the till, not in the table.",
                    ),
                },
            ),
        ),
        hints=[
            "Make one True/False column for the alarm, and average it within each kind of note.",
            "Weight the two alarm rates by how common each kind is in the till.",
        ],
        solution=r"""
            Counting gives alarm rates of $<<hit:.2f>>$ for forgeries and $<<false:.2f>>$ for
            genuine notes. By Bayes' rule the posterior is
            $$\frac{<<hit:.2f>> \times <<prior:.2f>>}{<<hit:.2f>> \times <<prior:.2f>>
            + <<false:.2f>> \times <<1 - prior:.2f>>} = <<posterior:.3f>>.$$
            Multiplying the rates for the two edges would give a false-alarm rate of
            $<<false_product:.3f>>$ and a posterior of $<<naive:.3f>>$. A note that is wide on the
            left tends to be wide on the right, so that counts much the same evidence twice.
        """,
        values=locals(),
    )


def model(g):
    rings = (g.notes["left"] > g.cut) & (g.notes["right"] > g.cut)
    forged = g.notes["status"] == "counterfeit"
    hit, false_alarm = rings[forged].mean(), rings[~forged].mean()
    posterior = hit * g.prior / (hit * g.prior + false_alarm * (1 - g.prior))
    return dict(false_alarm=false_alarm, posterior=posterior)
