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
# # The course in scikit-learn
#
# Redo the course in scikit-learn, side by side with `boundaries`, and
# see each default that makes their answers differ.
#
# You need scikit-learn 1.9 or later. The tumours are Wisconsin
# Diagnostic Breast Cancer, by Wolberg, Mangasarian, Street and Street
# (doi:10.24432/C5DW2B, CC BY 4.0); nothing here is medical advice. The
# birds are Palmer penguins, by Horst, Hill and Gorman
# (doi:10.5281/zenodo.3960218, CC0). All other data is made up.

# %%
import warnings

import matplotlib.pyplot as plt
import numpy as np
from sklearn import metrics as sk_metrics
from sklearn.compose import ColumnTransformer
from sklearn.datasets import load_breast_cancer
from sklearn.exceptions import ConvergenceWarning, UndefinedMetricWarning
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import (
    FixedThresholdClassifier,
    GridSearchCV,
    KFold,
    StratifiedKFold,
    cross_val_score,
    train_test_split,
)
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import (
    OneHotEncoder,
    PolynomialFeatures,
    StandardScaler,
)

from boundaries import (
    SeparationError,
    accuracy,
    auc,
    fit,
    fit_softmax,
    folds,
    gradient,
    log_loss,
    one_hot,
    polynomial_features,
    precision,
    predict,
    recall,
    roc_curve,
    score,
    sigmoid,
    softmax,
    split,
    standardise,
)
from boundaries.data import (
    CANCER_COLUMNS,
    SPECIES,
    breast_cancer,
    breast_cancer_pair,
    clusters,
    penguin_table,
    penguins,
    ring,
)
from boundaries.plot import (
    GREY,
    INK,
    VIOLET,
    chart,
    draw_boundary,
    draw_points,
    draw_sides,
    label,
    plane,
)

# %% [markdown]
# ## The penalty is on by default
#
# `fit` has no
# [penalty](../lessons/overfitting.md#charge-for-large-weights) unless
# you ask for one. `LogisticRegression` has one unless you turn it off.
# It calls the strength `alpha`, which is exactly our `penalty`: the
# default is `alpha=1`, and `alpha=0` means no penalty.
#
# `alpha` is new in scikit-learn 1.10. Older versions, and most books,
# have `C`, which takes the strength upside down:
#
# $$C = \frac{1}{\text{alpha}}$$
#
# So a small `C` is a strong penalty, and `C=np.inf` means none. This
# function uses whichever name your version wants.

# %%
has_alpha = "alpha" in LogisticRegression().get_params()


def with_alpha(alpha: float, **settings: object) -> LogisticRegression:
    if has_alpha:
        return LogisticRegression(alpha=alpha, **settings)
    C = 1 / alpha if alpha else np.inf
    return LogisticRegression(C=C, **settings)


# %% [markdown]
# With matching settings the weights agree. With no settings, theirs is
# the smaller.

# %%
X = np.array([[0.0], [1], [2], [3]])
y = np.array([0, 1, 0, 1])

print("alpha   ours  theirs")
for alpha in (0, 1, 10):
    w, b = fit(X, y, penalty=alpha)
    their_w = with_alpha(alpha).fit(X, y).coef_[0, 0]
    print(f"{alpha:5}  {w[0]:.3f}   {their_w:.3f}")
    assert abs(w[0] - their_w) < 0.001

default_w = LogisticRegression().fit(X, y).coef_[0, 0]
assert default_w == with_alpha(1).fit(X, y).coef_[0, 0]
assert default_w < fit(X, y).w[0]

# %% [markdown]
# From 1.10, code that sets `C` gets a `FutureWarning` that it is
# deprecated. The fit is still right, but that code will stop working in
# 1.14. Turn the number over as you rename it: `C=0.1` becomes
# `alpha=10`. Older code may also set `penalty`, which there names the
# *kind* of penalty. Drop it: `penalty=None` is `alpha=0`, and
# `penalty="l1"` is [the lasso](#the-lasso-drops-columns).

# %%
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always", FutureWarning)
    old_style = LogisticRegression(C=0.1).fit(X, y)
new_style = with_alpha(10).fit(X, y)

print(f"C=0.1:    w = {old_style.coef_[0, 0]:.3f}")
print(f"alpha=10: w = {new_style.coef_[0, 0]:.3f}")

assert np.allclose(old_style.coef_, new_style.coef_)
assert (FutureWarning in [each.category for each in caught]) == has_alpha

# %% [markdown]
# ## The same ideas under other names
#
# A fitted scikit-learn model keeps its numbers inside it. It wants `X`
# as a table even for one feature, and `predict_proba` returns a column
# for each class, so our $p$ is the second column.
#
# | Ours | Theirs |
# |---|---|
# | `w` | `coef_[0]` |
# | `b` | `intercept_[0]` |
# | `score(X, w, b)` | `decision_function(X)` |
# | `sigmoid(z)` | `predict_proba(X)[:, 1]` |
# | `accuracy(y, predicted)` | `score(X, y)` |
#
# Mind the last row: their `score` is the accuracy, not $z$.

# %%
theirs = LogisticRegression().fit(X, y)
w, b = theirs.coef_[0], theirs.intercept_[0]
z = score(X, w, b)

print("ours:  ", sigmoid(z).round(3))
print("theirs:", theirs.predict_proba(X)[:, 1].round(3))

assert np.allclose(z, theirs.decision_function(X))
assert np.allclose(sigmoid(z), theirs.predict_proba(X)[:, 1])
assert accuracy(y, predict(X, w, b)) == theirs.score(X, y)

# %% [markdown]
# ## A tie goes to class 0
#
# We choose class 1 when $z \ge 0$, and their `predict` only when
# $z > 0$. To see it, we set the [admissions
# weights](../lessons/line.md#one-weight-for-each-feature) by hand. The
# last applicant is exactly on the line.

# %%
applicants = [[7, 6], [3, 4], [5, 5]]

by_hand = LogisticRegression()
by_hand.coef_ = np.array([[1.0, 1.0]])
by_hand.intercept_ = np.array([-10.0])
by_hand.classes_ = np.array([0, 1])

our_classes = predict(applicants, w=[1, 1], b=-10)
print("ours:  ", our_classes)
print("theirs:", by_hand.predict(applicants))

assert our_classes.tolist() == [1, 0, 1]
assert by_hand.predict(applicants).tolist() == [1, 0, 0]

# %% [markdown]
# ## Malignant is coded 0
#
# scikit-learn ships [the same tumours](../lessons/real-data.md) with
# the labels the other way round. Fit to those and every weight changes
# sign, $p$ becomes the probability of *benign*, and recall counts the
# benign tumours found. Use `1 - target` to make malignant class 1.

# %%
shipped = load_breast_cancer()
X_cancer, y_cancer = breast_cancer()
X_pair, _ = breast_cancer_pair()
X_scaled = standardise(X_pair)

ours = fit(X_scaled, y_cancer)
flipped = fit(X_scaled, shipped.target)

print("their class 0:", shipped.target_names[0])
print("w, our labels:  ", ours.w.round(3))
print("w, their labels:", flipped.w.round(3))

assert shipped.target_names[0] == "malignant"
assert np.array_equal(shipped.data, X_cancer)
assert np.array_equal(1 - shipped.target, y_cancer)
assert np.allclose(flipped.w, -ours.w)

# %% [markdown]
# ## The solver stops when it is close
#
# A **solver** is the method that searches for the weights. The default,
# `lbfgs`, stops once the gradient is below a tolerance, `tol`, so its
# last digits differ from ours. A smaller `tol` closes the gap. So does
# `newton-cholesky` with that `tol`, in fewer steps: like `fit`, it uses
# [Newton's method](../lessons/training.md#newtons-method).

# %%
rough = with_alpha(0)
tight = with_alpha(0, tol=1e-10)
exact = with_alpha(0, tol=1e-10, solver="newton-cholesky")

print("ours:   ", ours.w.round(3))
for name, each in [
    ("default", rough),
    ("tight", tight),
    ("newton", exact),
]:
    each.fit(X_scaled, y_cancer)
    print(f"{name + ':':8}", each.coef_[0].round(3))

assert 1e-4 < abs(rough.coef_[0] - ours.w).max() < 0.05
assert np.allclose(tight.coef_[0], ours.w)
assert np.allclose(exact.coef_[0], ours.w)
assert exact.n_iter_[0] < tight.n_iter_[0]

# %% [markdown]
# On all thirty columns, unscaled, `lbfgs` runs out of steps. It gives
# a `ConvergenceWarning` that it "failed to converge", and returns the
# unfinished weights, so don't just silence it. Standardise first, and
# raise `max_iter` only if the warning stays.

# %%
for name, rows in [("raw", X_cancer), ("scaled", standardise(X_cancer))]:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ConvergenceWarning)
        LogisticRegression().fit(rows, y_cancer)
    warned = ConvergenceWarning in [each.category for each in caught]
    print(f"{name}:", "ConvergenceWarning" if warned else "converged")
    assert warned == (name == "raw")

# %% [markdown]
# In older code you may meet `solver="liblinear"`, which changes the
# question as well: it penalises the bias along with the weights, so its
# answer is not ours. It is deprecated from scikit-learn 1.10.

# %% [markdown]
# ## Separation raises no error
#
# With [separated
# classes](../lessons/overfitting.md#how-sure-can-four-points-make-you)
# and no penalty, no finite fit is best, and `fit` says so. scikit-learn
# returns the weight that it had reached when it stopped, without a
# warning. That weight reflects `tol`: ask for more precision and it
# grows.

# %%
y_apart = [0, 0, 1, 1]

try:
    fit(X, y_apart)
except SeparationError:
    print("ours: SeparationError")
else:
    raise AssertionError("expected the classes to be separated")

reached = []
with warnings.catch_warnings():
    warnings.simplefilter("error", ConvergenceWarning)  # none comes
    for tol in (1e-2, 1e-4, 1e-8):
        theirs = with_alpha(0, tol=tol).fit(X, y_apart)
        reached.append(theirs.coef_[0, 0])
        print(f"theirs, tol={tol:.0e}: w = {reached[-1]:.0f}")

assert reached[0] < reached[1] < reached[2]

# %% [markdown]
# ## Polynomial features start with a column of ones
#
# `PolynomialFeatures` puts a constant first, so every weight is one
# place further along than you expect. The model has a bias already:
# pass `include_bias=False`, and the columns are [the same as
# ours](../lessons/rings.md#every-product-at-once).

# %%
point = [[2, 3]]
our_row = polynomial_features(point, degree=2)[0]
with_ones = PolynomialFeatures(2).fit_transform(point)[0]
squares = PolynomialFeatures(2, include_bias=False)
without = squares.fit_transform(point)[0]

print("ours:       ", our_row)
print("default:    ", with_ones)
print("no constant:", without)

assert np.array_equal(with_ones, [1, *our_row])
assert np.array_equal(without, our_row)

# %% [markdown]
# A **pipeline** joins steps into one model that takes raw points. Its
# `decision_function` can go straight into our drawing functions. With
# the same penalty, the two libraries draw the same loop around the
# inner class.

# %% alt="Both libraries draw the same loop around the inner class."
X_ring, y_ring = ring(noise=0.15)
curved = fit(polynomial_features(X_ring, 2), y_ring, penalty=1)
bent = make_pipeline(squares, LogisticRegression(tol=1e-10))
bent.fit(X_ring, y_ring)

ax = plane((-2.2, 2.2), (-2.2, 2.2), title="line: ours, shading: theirs")
draw_sides(ax, bent.decision_function)
draw_boundary(
    ax, lambda rows: score(polynomial_features(rows, 2), *curved)
)
draw_points(ax, X_ring, y_ring, ["class 0", "class 1"], size=6)
plt.show()

assert np.allclose(bent[-1].coef_[0], curved.w, atol=1e-5)
assert np.allclose(bent[-1].intercept_, curved.b, atol=1e-5)

# %% [markdown]
# ## `predict` takes no threshold
#
# Their `predict` always cuts at $z = 0$. For [another
# threshold](../lessons/thresholds.md#the-threshold-slides-the-line),
# compare the probabilities yourself, or wrap the model in a
# `FixedThresholdClassifier`. Both give our answers, and here the lower
# threshold finds more of the rare class.

# %%
X_rare, y_rare = clusters(rows=200, share=0.1)
w, b = fit(X_rare, y_rare, penalty=1)
our_classes = predict(X_rare, w, b, threshold=0.2)

theirs = LogisticRegression(tol=1e-10).fit(X_rare, y_rare)
p = theirs.predict_proba(X_rare)[:, 1]
wrapped = FixedThresholdClassifier(theirs, threshold=0.2)
wrapped.fit(X_rare, y_rare)

usual = sk_metrics.recall_score(y_rare, theirs.predict(X_rare))
lowered = sk_metrics.recall_score(y_rare, wrapped.predict(X_rare))
print(f"recall, their predict: {usual:.2f}")
print(f"recall, theirs at 0.2: {lowered:.2f}")
print(f"recall, ours at 0.2:   {recall(y_rare, our_classes):.2f}")

assert np.array_equal(p >= 0.2, our_classes)
assert np.array_equal(wrapped.predict(X_rare), our_classes)
assert lowered > usual

# %% [markdown]
# ## Class weights inflate the probabilities
#
# `class_weight="balanced"` [weights the
# rows](../lessons/rare-classes.md#class-weights-move-the-bias) so that
# both classes count the same
# in total. With no penalty, that is our `row_weights`.
# If class 0 is $k$ times as common
# as class 1, it adds about $\ln k$ to the bias, and the probabilities
# come out far too high. Taking $\ln k$ off again nearly mends them. If
# you only want more flags, lower the threshold instead.

# %%
X_many, y_many = clusters(rows=5000, share=0.04)
k = np.sum(y_many == 0) / np.sum(y_many == 1)

plain = with_alpha(0, tol=1e-10).fit(X_many, y_many)
balanced = with_alpha(0, tol=1e-10, class_weight="balanced")
balanced.fit(X_many, y_many)
weighted = fit(X_many, y_many, row_weights=np.where(y_many, k, 1))

biases = {
    "plain": (plain, plain.intercept_[0]),
    "balanced": (balanced, balanced.intercept_[0]),
    "less ln k": (balanced, balanced.intercept_[0] - np.log(k)),
}
print(f"share in class 1: {y_many.mean():.3f}\n")
print("               b  mean p")
mean_p = {}
for name, (each, b) in biases.items():
    mean_p[name] = sigmoid(score(X_many, each.coef_[0], b)).mean()
    print(f"{name:9}  {b:5.2f}   {mean_p[name]:.3f}")

assert np.allclose(balanced.coef_[0], weighted.w)
assert np.allclose(balanced.intercept_, weighted.b)
assert mean_p["balanced"] > 4 * y_many.mean()
assert abs(mean_p["less ln k"] - y_many.mean()) < 0.005

# %% [markdown]
# ## Undefined precision becomes 0
#
# With [nothing flagged](../lessons/thresholds.md#precision-and-recall),
# precision is $0 / 0$. Ours returns NaN. Theirs warns and returns 0,
# which then counts as a real result in any average. Pass
# `zero_division=np.nan` to keep it undefined.

# %%
truth, nothing = [1, 1, 0], [0, 0, 0]

with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always", UndefinedMetricWarning)
    default = sk_metrics.precision_score(truth, nothing)
asked = sk_metrics.precision_score(truth, nothing, zero_division=np.nan)

results = {
    "ours": precision(truth, nothing),
    "default": default,
    "zero_division=np.nan": asked,
}
for name, value in results.items():
    print(f"{name}:", "undefined" if np.isnan(value) else value)

assert default == 0
assert UndefinedMetricWarning in [each.category for each in caught]
assert np.isnan(results["ours"]) and np.isnan(asked)

# %% [markdown]
# ## Log loss takes probabilities
#
# Our `log_loss` [takes scores](../lessons/training.md#log-loss), and
# theirs takes probabilities. They agree on ordinary points. But theirs
# clips a probability that has rounded to 0 or 1, so it understates a
# very confident mistake.

# %%
print("  z     ours  theirs")
for wrong_z in (2, 100):
    our_loss = log_loss([0], [wrong_z])
    their_loss = sk_metrics.log_loss(
        [0], sigmoid([wrong_z]), labels=[0, 1]
    )
    print(f"{wrong_z:3}  {our_loss:7.3f}  {their_loss:6.3f}")
    assert np.isclose(our_loss, their_loss) == (wrong_z == 2)

assert their_loss < our_loss

# %% [markdown]
# ## The ROC curve drops points
#
# Their `roc_curve` leaves out points in the middle of a straight
# stretch. [The shape and the area](../lessons/roc.md#reading-the-curve)
# stay the same, but some thresholds are missing. Pass
# `drop_intermediate=False` to get all of ours.

# %% alt="One ROC staircase: their points are a subset of ours."
X_few, y_few = clusters(rows=24, gap=1.2)
z = score(X_few, *fit(X_few, y_few))

fpr, tpr, cuts = roc_curve(y_few, z)
kept_fpr, kept_tpr, kept_cuts = sk_metrics.roc_curve(y_few, z)
every = sk_metrics.roc_curve(y_few, z, drop_intermediate=False)
area = sk_metrics.roc_auc_score(y_few, z)

print(f"ours:   {len(cuts)} points, AUC {auc(y_few, z):.3f}")
print(f"theirs: {len(kept_cuts)} points, AUC {area:.3f}")

limits = (-0.05, 1.05)
ax = plane(limits, limits, "false-positive rate", "true-positive rate")
ax.plot(fpr, tpr, "o-", color=INK, ms=5, lw=1.3)
ax.plot(kept_fpr, kept_tpr, "s", color=VIOLET, ms=12, mfc="none", mew=1.5)
label(ax, (1, 0.2), "dots: our points", INK, ha="right")
label(ax, (1, 0.1), "squares: the ones they keep", VIOLET, ha="right")
plt.show()

assert set(kept_cuts) < set(cuts)
assert np.allclose(every, (fpr, tpr, cuts))
assert np.isclose(area, auc(y_few, z))
assert np.isclose(area, np.trapezoid(kept_tpr, kept_fpr))

# %% [markdown]
# ## Pipelines and cross-validation
#
# Given the same seed, `train_test_split` picks the same rows as our
# `split`. Without a `random_state` it picks new ones on every run.

# %%
train, test = split(len(y_cancer), held_out=114, seed=42)
X_train, X_test, y_train, y_test = train_test_split(
    X_cancer, y_cancer, test_size=114, random_state=42
)
print(len(y_train), "training rows,", len(y_test), "test rows")

assert np.array_equal(X_train, X_cancer[train])
assert np.array_equal(X_test, X_cancer[test])

# %% [markdown]
# Cross-validation must standardise each fold by the rows that it trains
# on, or the held-out rows [leak in](../lessons/evaluation.md#the-leak).
# Our loop does that with `like`. In scikit-learn, put `StandardScaler`
# in the pipeline, and it is refitted in every fold. With the same
# folds, the accuracies are the same.

# %%
by_loop = []
for seen, unseen in folds(len(y_train), k=5, seed=0):
    known = X_train[seen]
    w, b = fit(standardise(known), y_train[seen], penalty=1)
    fresh = standardise(X_train[unseen], like=known)
    by_loop.append(accuracy(y_train[unseen], predict(fresh, w, b)))

newton = LogisticRegression(solver="newton-cholesky", tol=1e-10)
pipeline = make_pipeline(StandardScaler(), newton)
shuffled = KFold(5, shuffle=True, random_state=0)
by_pipeline = cross_val_score(pipeline, X_train, y_train, cv=shuffled)

print("ours:  ", np.round(by_loop, 3))
print("theirs:", by_pipeline.round(3))

assert np.allclose(by_loop, by_pipeline)

# %% [markdown]
# Leave out `cv` and the folds are different. For a classifier they are
# **stratified**, which keeps the share of each class nearly the same in
# every fold, and they are not shuffled.

# %%
by_default = cross_val_score(pipeline, X_train, y_train)
even = StratifiedKFold(5, shuffle=False)
by_strata = cross_val_score(pipeline, X_train, y_train, cv=even)
print("default:", by_default.round(3))

assert np.array_equal(by_default, by_strata)
assert not np.allclose(by_default, by_loop)

# %% [markdown]
# ## A grid search chooses the penalty
#
# `GridSearchCV` cross-validates every setting that you list, and then
# refits the best on all the rows that you gave it. A setting's name is
# its step's, two underscores, and its own. Ask for the log loss, or it
# compares by accuracy. Its scores are better when higher, so it negates
# the loss.

# %%
alphas = [0.1, 1, 10, 100]
if has_alpha:
    grid = {"logisticregression__alpha": alphas}
else:
    grid = {"logisticregression__C": [1 / alpha for alpha in alphas]}

search = GridSearchCV(pipeline, grid, scoring="neg_log_loss", cv=shuffled)
search.fit(X_train, y_train)
their_losses = -search.cv_results_["mean_test_score"]


def held_out_loss(penalty: float) -> float:
    losses = []
    for seen, unseen in folds(len(y_train), k=5, seed=0):
        w, b = fit(standardise(X_train[seen]), y_train[seen], penalty)
        fresh = standardise(X_train[unseen], like=X_train[seen])
        losses.append(log_loss(y_train[unseen], score(fresh, w, b)))
    return float(np.mean(losses))


print("alpha   ours  theirs")
for penalty, their_loss in zip(alphas, their_losses, strict=True):
    our_loss = held_out_loss(penalty)
    print(f"{penalty:5}  {our_loss:.3f}   {their_loss:.3f}")
    assert np.isclose(our_loss, their_loss, atol=1e-6)

# %% [markdown]
# `best_score_` won a contest, so it flatters the winner. Report the
# [test rows](../lessons/overfitting.md#choose-then-test-once), which the
# search never saw.

# %%
best = alphas[search.best_index_]
w, b = fit(standardise(X_train), y_train, penalty=best)
our_loss = log_loss(y_test, score(standardise(X_test, X_train), w, b))
their_loss = -search.score(X_test, y_test)

print("best alpha:", best)
print(f"test loss: ours {our_loss:.3f}, theirs {their_loss:.3f}")

assert np.isclose(our_loss, their_loss)

# %% [markdown]
# ## The lasso drops columns
#
# Our penalty charges for each weight's square, which shrinks weights
# but keeps them all. The **lasso**, or L1 penalty, charges `alpha` for
# each unit of a weight's size. A column that can't pay its way gets a
# weight of exactly 0. Ask for it with `l1_ratio=1`, and a solver that
# can do it, such as `saga`.

# %%
X_even = standardise(X_train)
lasso = with_alpha(
    30, l1_ratio=1, solver="saga", tol=1e-7, max_iter=9999, random_state=0
)
lasso.fit(X_even, y_train)
w, b = lasso.coef_[0], lasso.intercept_[0]

print(f"kept {np.count_nonzero(w)} of {len(w)} columns")
for column in np.flatnonzero(w):
    print(f"{CANCER_COLUMNS[column]:21} {w[column]:.2f}")

assert np.all(fit(X_even, y_train, penalty=30).w != 0)

# %% [markdown]
# `boundaries` has no lasso, but our `gradient` can check this one. At
# the best fit, the summed loss pulls on each kept weight exactly as hard
# as the charge pulls back, and on each dropped one less hard.

# %% alt="The kept columns' pulls reach the charge. The rest fall short."
slope = gradient(X_even, y_train, w, b)[0]
pull = len(y_train) * abs(slope)
place = np.argsort(np.argsort(-pull.round(2), kind="stable")) + 1

ax = chart("columns, by their pull", "pull of the loss")
ax.bar(place, pull, color=np.where(w != 0, VIOLET, GREY))
ax.axhline(30, color=INK, lw=1.3, ls="--")
ax.set(xlim=(0, 31), ylim=(0, 35), xticks=[])
label(ax, (0.6, 30), "kept", VIOLET, (0, 9), ha="left")
label(ax, (30.4, 30), "the charge, alpha", INK, (0, 9), ha="right")
label(ax, (30.4, 20), "dropped", GREY, ha="right")
plt.show()

assert np.allclose(pull[w != 0], 30, atol=0.005)
assert np.all(pull[w == 0] < 30)
assert np.any(pull[w == 0] > 29)

# %% [markdown]
# Some dropped columns only just miss. Among related columns the
# lasso keeps a few, and other rows might favour others, so a weight of
# 0 doesn't show that a column is useless. Choose `alpha` by a grid
# search, as above.
#
# ## A table of numbers and words
#
# A model of [a penguin's sex](../lessons/columns.md#a-column-of-names)
# needs its sizes scaled and its species coded. A `ColumnTransformer`
# sends each group of columns through its own steps, and joins the
# results. `OneHotEncoder` keeps a column for every level unless you pass
# `drop="first"`. We pick columns by position; with a pandas table, you
# can give their names.

# %%
birds = penguin_table()
sizes = np.column_stack([birds["bill_length"], birds["body_mass"]])
table = np.column_stack([sizes.astype(object), birds["species"]])
sexed = birds["sex"] != ""
male = birds["sex"][sexed] == "male"

numbers = make_pipeline(
    SimpleImputer(strategy="median"), StandardScaler()
)
columns = ColumnTransformer(
    [
        ("sizes", numbers, [0, 1]),
        ("species", OneHotEncoder(drop="first"), [2]),
    ]
)
mixed = make_pipeline(columns, with_alpha(0, tol=1e-10))
mixed.fit(table[sexed], male)

species = birds["species"][sexed]
X_mixed = np.column_stack([standardise(sizes[sexed]), one_hot(species)])
w, b = fit(X_mixed, male)

print("ours:  ", w.round(2))
print("theirs:", mixed[-1].coef_[0].round(2))
print(f"training accuracy: {mixed.score(table[sexed], male):.3f}")

assert np.allclose(columns.transform(table[sexed]), X_mixed)
assert np.allclose(mixed[-1].coef_[0], w, atol=1e-5)

# %% [markdown]
# The pipeline remembers the training rows' medians, means and levels,
# which is what `like` does for us. So it takes raw new rows, such as the
# birds whose sex was not recorded. `SimpleImputer` fills their gaps.

# %%
new_sizes, new_species = sizes[~sexed], birds["species"][~sexed]
empty = np.isnan(new_sizes)
filled = np.where(empty, np.median(sizes[sexed], axis=0), new_sizes)
X_new = np.column_stack(
    [
        standardise(filled, like=sizes[sexed]),
        one_hot(new_species, like=species),
    ]
)
p = mixed.predict_proba(table[~sexed])[:, 1]

print(f"{len(p)} birds, with {empty.sum()} gaps; the first four:")
print("ours:  ", sigmoid(score(X_new, w, b))[:4].round(3))
print("theirs:", p[:4].round(3))

assert empty.any()
assert np.allclose(p, sigmoid(score(X_new, w, b)), atol=1e-5)

# %% [markdown]
# Like `one_hot`, the encoder refuses a species that it has never seen.
# Think twice before `handle_unknown="ignore"`: with `drop="first"`, it
# treats the stranger as the reference level.

# %% [markdown]
# ## More than two classes
#
# Given three classes, `LogisticRegression` fits [softmax
# regression](../lessons/multiclass.md#fit-the-classes-together) without
# being asked, and matches `fit_softmax`. Its `coef_` has a *row* for
# each class, where our `w` has a column.

# %%
X_raw, y_birds = penguins()
X_birds = standardise(X_raw)

soft = fit_softmax(X_birds, y_birds, penalty=1)
theirs = LogisticRegression(tol=1e-10).fit(X_birds, y_birds)
p = softmax(score(X_birds, *soft))

print("ours, w:", soft.w.round(2), sep="\n")
print("theirs, coef_:", theirs.coef_.round(2), sep="\n")

assert np.allclose(soft.w, theirs.coef_.T, atol=1e-5)
assert np.allclose(p, theirs.predict_proba(X_birds), atol=1e-5)

# %% [markdown]
# For [one-against-rest](../lessons/multiclass.md#one-against-the-rest),
# wrap the model in `OneVsRestClassifier`. That is one call of `fit` for
# each class, and it is a different model from softmax: its
# probabilities differ, though here every bird gets the same species.

# %%
rest = OneVsRestClassifier(LogisticRegression(tol=1e-10))
rest.fit(X_birds, y_birds)
votes = [
    score(X_birds, *fit(X_birds, y_birds == k, penalty=1))
    for k in range(len(SPECIES))
]
agree = rest.predict(X_birds) == p.argmax(axis=1)
gap = abs(rest.predict_proba(X_birds) - p).max()

print(f"same species as softmax: {agree.sum()} of {len(agree)}")
print(f"largest gap in probability: {gap:.2f}")

assert np.array_equal(np.argmax(votes, axis=0), rest.predict(X_birds))
assert agree.all() and gap > 0.1

# %% [markdown]
# ## Recap
#
# | To match ours | Write |
# |---|---|
# | No penalty | `alpha=0`, or before 1.10 `C=np.inf` |
# | A penalty | `alpha=penalty`, or before 1.10 `C=1 / penalty` |
# | A tie is class 1 | `decision_function(X) >= 0` |
# | Malignant is class 1 | `1 - target` |
# | The last digits | `tol=1e-10` |
# | No column of ones | `include_bias=False` |
# | A threshold | `FixedThresholdClassifier` |
# | Row weights | `class_weight`, or `sample_weight` in their `fit` |
# | Undefined precision | `zero_division=np.nan` |
# | Every ROC point | `drop_intermediate=False` |
# | The same folds | `KFold(k, shuffle=True, random_state=seed)` |
# | `one_hot` | `OneHotEncoder(drop="first")` |
# | `like` | a step in the pipeline |
#
# No setting reports separation. If a weight keeps growing as you lower
# `tol`, [look for a leak](../pitfalls.md#separation) before you put the
# penalty back.
