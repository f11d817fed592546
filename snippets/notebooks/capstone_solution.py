# ---
# jupyter:
#   jupytext:
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Capstone: a worked solution
#
# Follow one sound way from the clinic's table to a report, with the
# reason for each choice.
#
# Try [the capstone](capstone.ipynb) first: this page gives away its
# traps. Your choices and figures will differ, and may be as good.
#
# The data is Heart Failure Clinical Records (doi:10.24432/C5Z89R,
# CC BY 4.0), collected by Ahmad, Munir, Bhatti, Aftab and Raza, and
# prepared by Chicco and Jurman, here with shorter names and with words
# for the categories. **This is a teaching exercise, not medical
# advice.**

# %%
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import ArrayLike

from boundaries import (
    auc,
    balanced_folds,
    confusion_matrix,
    fit,
    log_loss,
    logit,
    one_hot,
    score,
    sigmoid,
    split,
    standard_errors,
    standardise,
)
from boundaries.arrays import Floats, Ints
from boundaries.plot import GREY, INK, VIOLET, chart, draw_points, label
from lessons.capstone.checks import Checks
from lessons.capstone.leaks import Recipe
from lessons.capstone.records import Patients, heart_failure

# %% [markdown]
# ## Set some patients aside
#
# The clinic asks how sure we are, and a small test can't tell it. So we
# hold out a third of the patients, at random. The last third of the
# table would not do, because it is sorted by `time`.

# %%
patients = heart_failure()
check = Checks(patients)

train, test = split(len(patients), held_out=100, seed=0)
known = patients[train]
y = known["died"]

check.split(train, test)

assert (np.diff(patients["time"]) >= 0).all()

# %% [markdown]
# ## Look at the training rows
#
# Start with what there is to beat. With no model, the clinic can flag
# everyone or nobody, and everyone is the cheaper.


# %%
def costs(died: Ints, flagged: ArrayLike) -> Floats:
    """For each patient: 3 for a miss, and 1 for a false alarm."""
    return np.where(flagged, 1 - died, 3 * died).astype(float)


print(f"flag everyone: {costs(y, True).mean():.2f}")
print(f"flag nobody:   {costs(y, False).mean():.2f}")

assert costs(y, True).mean() < costs(y, False).mean()

# %% [markdown]
# Next, rank the patients by each column alone. An
# [AUC](../lessons/roc.md) near 0.5 says little, and one near 0 says as
# much as one near 1.

# %%
measures = ["age", "ejection", "creatinine", "sodium", "cpk", "platelets"]
areas = {name: auc(y, known[name]) for name in [*measures, "time"]}
for name, area in areas.items():
    print(f"{name:10} {area:.2f}")

assert max(areas, key=lambda name: abs(areas[name] - 0.5)) == "time"

# %% [markdown]
# ### The best column is a leak
#
# Why should `time` say more than any test of the heart? Because a death
# ends the follow-up. The column is filled in after the outcome, and on
# the day of assessment nobody knows it. It is in the test rows too, so
# [no split would expose
# it](../lessons/columns.md#a-column-that-knows-the-answer). We leave it
# out.

# %% alt="Deaths crowd to the left, where follow-up is short."
ax = chart("days of follow-up", "age")
places = np.column_stack([known["time"], known["age"]])
draw_points(ax, places, y, ["lived", "died"], size=5)
plt.show()

assert np.median(known["time"][y == 1]) < 100
assert np.median(known["time"][y == 0]) > 100

# %% [markdown]
# ### The gaps are in disguise
#
# No cell is empty, but some values are odd. Creatinine is nearly always
# given to one decimal place, and platelets to the nearest thousand. Yet
# a few values with more digits keep coming up, as does one value of
# `cpk`.

# %%
print("column         value  rows  died")
for name, value in [
    ("platelets", 263358.03),
    ("cpk", 582),
    ("creatinine", 1.18),
    ("creatinine", 1.83),
]:
    same = known[name] == value
    print(f"{name:10} {value:9} {same.sum():5} {y[same].sum():5}")

print("\nmean        lived  died")
means = [known["creatinine"][y == k].mean() for k in (0, 1)]
print(f"creatinine  {means[0]:5.2f} {means[1]:5.2f}")

assert np.allclose(means, [1.18, 1.83], atol=0.01)
assert not y[known["creatinine"] == 1.18].any()
assert y[known["creatinine"] == 1.83].all()
assert np.isclose(known["platelets"].mean(), 263358.03, rtol=0.05)
assert np.isclose(known["cpk"].mean(), 582, rtol=0.05)

# %% [markdown]
# The first two are close to their columns' means, so someone seems to
# have filled gaps with those. Creatinine is worse. Its two values all
# but equal the mean of *those who lived* and of *those who died*, and
# each goes with its own outcome every time. That looks like a second,
# smaller leak. We can't be sure, so we play safe, and treat all four
# values as gaps.
#
# ## Make the columns
#
# Each gap gets the median of the training rows. Sodium hardly varies
# where creatinine was filled, so we distrust it there too. Creatinine
# and `cpk` have a few huge values, which a logarithm tames. Every
# median, level, mean and deviation comes from `training`.

# %%
categories = ["sex", "anaemia", "diabetes", "hypertension", "smoking"]


def gaps(rows: Patients, name: str) -> Ints:
    """The rows in which this column seems to have been filled."""
    if name in ("creatinine", "sodium"):
        return np.flatnonzero(np.isin(rows["creatinine"], [1.18, 1.83]))
    fillers = {"platelets": 263358.03, "cpk": 582}
    return np.flatnonzero(rows[name] == fillers.get(name))


def unscaled(rows: Patients, training: Patients) -> Floats:
    columns = []
    for name in measures:
        real = np.delete(training[name], gaps(training, name))
        values = rows[name].copy()
        values[gaps(rows, name)] = np.median(real)
        lopsided = name in ("creatinine", "cpk")
        columns.append(np.log2(values) if lopsided else values)
    for name in categories:
        columns.append(one_hot(rows[name], like=training[name]))
    return np.column_stack(columns)


def prepare(rows: Patients, training: Patients) -> Floats:
    like = unscaled(training, training)
    return standardise(unscaled(rows, training), like)


check.columns(prepare)

assert len(set(known["sodium"][gaps(known, "sodium")])) <= 4

# %% [markdown]
# ## Build some candidates
#
# With 64<!-- capstone_solution: deaths --> deaths to learn from, eleven
# weights are a lot. So we try all the columns with and without [a
# penalty](../lessons/overfitting.md#charge-for-large-weights), and
# smaller models too. "Three columns" is age, ejection and creatinine,
# which were among the strongest in our first look. The baseline gives
# everyone the share who died.

# %%
deaths = y.sum()


def share_who_died(rows: Patients, training: Patients) -> Floats:
    return np.full(len(rows), training["died"].mean())


def logistic(columns: list[int], penalty: float) -> Recipe:
    def risks(rows: Patients, training: Patients) -> Floats:
        X = prepare(training, training)[:, columns]
        w, b = fit(X, training["died"], penalty)
        return sigmoid(score(prepare(rows, training)[:, columns], w, b))

    return risks


candidates: dict[str, Recipe] = {
    "baseline": share_who_died,
    "ejection alone": logistic([1], penalty=0),
    "three columns": logistic([0, 1, 2], penalty=0),
    "all": logistic(list(range(11)), penalty=0),
    "all, penalty 10": logistic(list(range(11)), penalty=10),
}

check.candidates(candidates)

# %% [markdown]
# ## Compare them fairly
#
# Ten balanced folds give each fold its share of the deaths. We compare
# by log loss, which is steadier than the cost: that jumps whenever one
# patient crosses the threshold.

# %%
held_out = {name: np.zeros(len(y)) for name in candidates}
for seen, unseen in balanced_folds(y, k=10, seed=0):
    for name, model in candidates.items():
        held_out[name][unseen] = model(known[unseen], known[seen])

losses = {name: log_loss(y, logit(p)) for name, p in held_out.items()}
for name, loss in losses.items():
    print(f"{name:16} {loss:.3f}")
print()

check.held_out(held_out)

assert min(losses, key=lambda name: losses[name]) == "three columns"
assert losses["all, penalty 10"] - losses["three columns"] < 0.03

# %% [markdown]
# Three columns do best. Their lead is small, and a little flattering,
# since we picked them by looking at these rows. But they do no worse
# than eleven, and they ask less of the clinic.
#
# ## Commit to a plan
#
# The costs [give the
# threshold](../lessons/thresholds.md#let-the-costs-choose):
# $1 / (1 + 3) = 0.25$. That holds if the probabilities mean what they
# say, so we look at the held-out costs too. The valley is broad, and
# lowest near 0.4. But the gain there equals only four or five misses,
# and the lowest dip of a jagged curve is partly luck. Either threshold
# could be defended, and we keep the formula's.

# %% alt="Cost against threshold: a broad valley, with ours inside it."
chosen = "three columns"
threshold = 1 / (1 + 3)

cuts = np.arange(0, 81) / 100
curve = [costs(y, held_out[chosen] >= t).mean() for t in cuts]

ax = chart("threshold, t", "held-out cost a patient")
ax.set(xlim=(0, 0.8), ylim=(0, 1))
ax.plot(cuts, curve, color=INK)
ax.axhline(curve[0], color=GREY, lw=1.3, ls="--")
ax.axvline(threshold, color=VIOLET, lw=1.3, ls="--")
label(ax, (0.4, curve[0]), "flag everyone", GREY, (0, 9))
label(ax, (threshold, 0.1), "ours", VIOLET, (5, 0), ha="left")
plt.show()

check.plan(chosen, threshold)

assert curve[25] < curve[0] - 0.15
assert 0.35 < cuts[np.argmin(curve)] < 0.45
assert 4 < (curve[25] - min(curve)) * len(y) / 3 < 5

# %% [markdown]
# ## Test once
#
# Both rules are tried on the same patients, so each patient has a
# saving of their own. We
# [resample](../lessons/uncertainty.md#measure-the-wobble) those, and
# keep the middle 95% of the means.

# %%
new = patients[test]
flagged = np.asarray(candidates[chosen](new, known)) >= threshold
ours, everyone = costs(new["died"], flagged), costs(new["died"], True)
cost, baseline = ours.mean(), everyone.mean()

draws = np.random.RandomState(0).choice(everyone - ours, (10000, 100))
interval = np.percentile(draws.mean(axis=1), [2.5, 97.5])
(tn, fp), (fn, tp) = confusion_matrix(new["died"], flagged)

print("       not flagged  flagged")
print(f"lived  {tn:11}  {fp:7}")
print(f"died   {fn:11}  {tp:7}")
print(f"\ncost {cost:.2f}, baseline {baseline:.2f}")
print(f"saving from {interval[0]:.2f} to {interval[1]:.2f}\n")

check.test(cost, baseline, interval)

assert interval[0] < 0 < baseline - cost

# %% [markdown]
# The model is ahead, but the interval includes 0. It is tempting to try
# the other threshold now, or another seed. We don't: the best of several
# tests is no longer a test.
#
# The doctor will ask what the model looks at. Here are its [odds
# ratios](../lessons/odds.md), for steps that mean something to her.
# These intervals are somewhat too kind, because the same rows chose the
# columns.

# %%
X = unscaled(known, known)[:, :3]
w, b = fit(X, y)
errors = standard_errors(X, w, b)

steps = {
    "10 years older": 10,
    "ejection 10 lower": -10,
    "creatinine doubled": 1,  # its logarithm is to base 2
}
for j, (name, step) in enumerate(steps.items()):
    reach = 1.96 * errors[j] * abs(step)
    low, ratio, high = np.exp(w[j] * step + np.array([-reach, 0, reach]))
    print(f"{name:18} {ratio:.1f} ({low:.1f} to {high:.1f})")
    assert low > 1

# %% [markdown]
# ## Write the report
#
# The answer comes first, then the evidence in patients and not in
# ratios, and then the limits.

# %%
report = """
A model looks promising, but this test is too
small to show that it beats ringing everyone.
Try it on more patients before relying on it.

It needs only age, ejection fraction and
creatinine. Older patients, weaker hearts and
higher creatinine go with more deaths. That
does not show what treatment would change.

I built it from 199 patients, and tested it
once on 100 others, of whom 32 died. It
flagged 49, so the calls would halve. They
included 23 who died. It missed the other 9.

By your costs that is 53 per 100 patients,
against 68 for ringing everyone: a saving of
15. With so few patients, the true figure
could be anything from a loss of 8 to a saving
of 36 (a 95% interval).

I left out the days of follow-up, which you
can't know at assessment. Some blood results
seem to have been filled in afterwards, so I
treated them as missing. Please ask how they
were recorded.

Some patients were followed for only weeks,
and may have died later, so this is not a risk
over any fixed time. All were seen in one city
in 2015, and others may differ. And nothing
here shows that the calls save lives.
"""

check.report(report)

assert (len(known), tp + fn, tp + fp, tp, fn) == (199, 32, 49, 23, 9)
assert round(100 * (baseline - cost)) == 15
assert known["time"][y == 0].min() < 28
