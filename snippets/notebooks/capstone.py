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
# # Capstone: whom should the nurses call?
#
# Take a real table from first look to an honest report, with every
# choice your own and a check after each step.
#
# The notebook needs only NumPy and matplotlib, and works offline. Its
# first, folded cell holds the table, the course's functions and the
# checks. Run that cell without reading it, as it gives things away.
#
# ## The task
#
# The head of a heart-failure clinic writes to you:
#
# > Our nurses could ring patients every week, to catch trouble early.
# > **On the day that we first assess someone**, I want to flag them if
# > their life is at risk. Failing to flag a patient who later dies is
# > 3<!-- capstone/checks: COST_OF_MISS --> times as bad, to me, as
# > flagging one who lives. Here are our records. Would a model do better
# > than a rule that needs no measurements, and how sure are you? I am a
# > doctor, not a statistician, and I have time for
# > 300<!-- capstone/checks: MOST_WORDS --> words.
#
# So a miss costs 3, a false alarm costs 1, and a right decision costs
# nothing. She and her costs are made up, but the patients are real.
# **This is a teaching exercise, not medical advice.**
#
# ## The table
#
# Each row is one of 299<!-- capstone: count --> patients who were
# admitted with heart failure in Faisalabad, Pakistan, in 2015.
#
# | Column | What it holds |
# |---|---|
# | `age` | Years |
# | `sex` | `"woman"` or `"man"` |
# | `anaemia`, `diabetes`, `hypertension`, `smoking` | `"no"` or `"yes"` |
# | `ejection` | Ejection fraction: % of blood pumped out per beat |
# | `creatinine` | In the blood, in mg/dL. It rises as the kidneys fail. |
# | `sodium` | In the blood, in mEq/L |
# | `cpk` | An enzyme that damaged muscle releases into the blood |
# | `platelets` | Their count in the blood |
# | `time` | Days of follow-up |
# | `died` | 1 if the patient died during follow-up, or else 0 |
#
# The data is Heart Failure Clinical Records (doi:10.24432/C5Z89R,
# CC BY 4.0), collected by Ahmad, Munir, Bhatti, Aftab and Raza, and
# prepared by Chicco and Jurman. We shortened the names and put words
# for the categories.

# %%
import matplotlib.pyplot as plt
import numpy as np

from boundaries import (
    accuracy,
    auc,
    balanced_folds,
    confusion_matrix,
    f1,
    fit,
    folds,
    log_loss,
    logit,
    one_hot,
    polynomial_features,
    precision,
    predict,
    raw_units,
    recall,
    roc_curve,
    score,
    show,
    sigmoid,
    specificity,
    split,
    standard_errors,
    standardise,
)
from boundaries.arrays import Floats
from lessons.capstone.checks import Checks
from lessons.capstone.leaks import Recipe
from lessons.capstone.records import Patients, heart_failure

# %% [markdown]
# `patients["age"]` is a column, and `patients[[0, 5]]` is a table of
# two rows. You have `np`, `plt`, and the
# [library's](../reference.md) functions for two classes, such as `fit`,
# `one_hot` and `balanced_folds`.
#
# Each check says "Not done yet", "Look again" or "Passed". There are
# many sound ways through, and the checks don't prefer ours. They see
# only what you hand them, so after a change, run the later cells again.

# %%
patients = heart_failure()
check = Checks(patients)

count = len(patients)
print("patients:", count)
print("died:", patients["died"].sum())

# %% [markdown]
# ## Set some patients aside
#
# Before you look any closer, choose the row numbers to learn from and
# those to [test on,
# once](../lessons/overfitting.md#choose-then-test-once). More test rows
# give a surer verdict, but leave fewer to learn from.

# %%
train = None
test = None

check.split(train, test)

# %% [markdown]
# ## Look at the training rows
#
# Print and draw whatever helps you to answer these.
#
# - Which columns differ most between those who died and those who
#   lived? Can you say why, for each?
# - Is any column lopsided, with a few huge values? `np.log` draws
#   those in.
# - No cell is empty. Does that mean that everything was measured?
# - What would the clinic pay, per patient, if it flagged everyone? And
#   if it flagged nobody?

# %%
# Your first look, at patients[train].

# %% [markdown]
# ## Make the columns
#
# Decide [which columns a model may use, and in what
# form](../lessons/columns.md). `prepare` returns a table of numbers,
# with a row for each of `rows`. Those may be training patients, test
# patients, or one new patient. Whatever it has to learn, it learns from
# `training`.


# %%
def prepare(rows: Patients, training: Patients) -> Floats:
    raise NotImplementedError("Write `prepare`.")


check.columns(prepare)

# %% [markdown]
# ## Build some candidates
#
# A candidate is a function like `prepare`, of `rows` and `training`. It
# fits a model to `training`, and returns the probability of dying for
# each of `rows`. Write a few that differ, and one that gives every
# patient the same probability. List them by name,
# as in `{"age alone": by_age}`.

# %%
candidates: dict[str, Recipe] = {}

check.candidates(candidates)

# %% [markdown]
# ## Compare them fairly
#
# For each candidate, give every training patient a probability from [a
# fit that never saw
# them](../lessons/evaluation.md#give-every-row-a-turn). Store these
# under the candidate's name, in the order of `patients[train]`. Then
# compare the candidates by whatever measure you can defend.

# %%
held_out: dict[str, Floats] = {}

check.held_out(held_out)

# %% [markdown]
# ## Commit to a plan
#
# Name one candidate, and [the probability from which a patient is
# flagged](../lessons/thresholds.md). This is your last choice.

# %%
chosen = None
threshold = None

check.plan(chosen, threshold)

# %% [markdown]
# ## Test once
#
# Fit your chosen candidate to all the training rows, and open the test
# rows. Work out three things from them.
#
# - `cost`: what your plan costs, per patient.
# - `baseline`: the same for the rule that the clinic should follow if
#   it had no model.
# - `interval`: the two ends of a [95%
#   interval](../lessons/uncertainty.md#measure-the-wobble) for the
#   saving, which is the baseline less the cost. Find each test
#   patient's saving, and see how their mean varies as you resample
#   them. It takes no new fit.

# %%
cost = None
baseline = None
interval = None

check.test(cost, baseline, interval)

# %% [markdown]
# ## Write the report
#
# Answer her letter. Start with what she should do. Give the two costs,
# the interval, and the number of patients that they rest on. A result
# that is too close to call is a good report, if it says so.

# %%
report = """
"""

check.report(report)

# %% [markdown]
# Now read it as she would.
#
# - Could she tell her nurses how many patients to ring, and how many
#   of those at risk they will miss?
# - Does it say what you left out or repaired, and why?
# - Does it claim a cause, where you found only [a
#   prediction](../lessons/odds.md)?
# - Does it say to whom the result may not apply?
# - Is there a word that she would have to look up?
#
# When you have finished, compare your work with [a worked
# solution](capstone-solution.ipynb).
