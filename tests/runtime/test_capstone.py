"""The capstone's checks pass any sound work, and name each classic mistake."""

import contextlib
import hashlib
import io
import re
import runpy
from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pytest

from boundaries import balanced_folds, fit, logit, one_hot, score, sigmoid, split, standardise
from lessons.capstone.checks import CAPSTONE_STEPS, Checks
from lessons.capstone.records import HEART_FAILURE_ROWS, heart_failure
from support import ROOT

NOTEBOOKS = ROOT / "snippets/notebooks"
PATIENTS = heart_failure()
TRAIN, TEST = split(299, held_out=100, seed=0)
KNOWN, NEW = PATIENTS[TRAIN], PATIENTS[TEST]


def printed(action, *arguments):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        action(*arguments)
    return " ".join(output.getvalue().split())


def test_the_table_is_the_published_one():
    header = (
        "age,anaemia,creatinine_phosphokinase,diabetes,ejection_fraction,high_blood_pressure,"
        "platelets,serum_creatinine,serum_sodium,sex,smoking,time,DEATH_EVENT\n"
    )
    digest = hashlib.sha256((header + HEART_FAILURE_ROWS).encode()).hexdigest()
    assert digest == "9c73cea7468ff5d517801ec050fe9993da5912fce4b56f296f8df3b38dd75912"
    assert (len(PATIENTS), PATIENTS["died"].sum()) == (299, 96)
    first = (75, "no", 582, "no", 20, "yes", 265000, 1.9, 130, "man", "no", 4, 1)
    assert PATIENTS[0].tolist() == first


@pytest.mark.parametrize(
    ("name", "verdict"), [("capstone", "Not done yet"), ("capstone_solution", "Passed")]
)
def test_the_task_is_not_done_and_the_solution_passes(name, verdict, monkeypatch):
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", plt.close)
    with plt.rc_context():
        output = printed(runpy.run_path, str(NOTEBOOKS / f"{name}.py"))
    verdicts = re.findall(r"(Not done yet|Look again|Passed)\.", output)
    assert verdicts == [verdict] * len(CAPSTONE_STEPS)


def test_the_tasks_own_text_gives_nothing_away():
    text = (NOTEBOOKS / "capstone.py").read_text(encoding="utf-8")
    shown = re.sub(r"(?m)^from .*", "", text)  # the page folds its imports
    assert re.findall(r"leak|sorted|0\.25|1\.83|582", shown) == []


def sizes(rows):
    return np.column_stack([rows["age"], rows["ejection"], np.log(rows["creatinine"])])


def prepare(rows, training):
    scaled = standardise(sizes(rows), like=sizes(training))
    return np.column_stack([scaled, one_hot(rows["sex"], like=training["sex"])])


def with_column(column):
    return lambda rows, training: np.column_stack([prepare(rows, training), column(rows, training)])


def logistic(columns=prepare, weight=1):
    def risks(rows, training):
        y = training["died"]
        model = fit(columns(training, training), y, 1, np.where(y, weight, 1))
        return sigmoid(score(columns(rows, training), *model))

    return risks


def neighbours(rows, training):
    gaps = prepare(rows, training)[:, None] - prepare(training, training)
    nearest = np.argsort(np.linalg.norm(gaps, axis=2), axis=1, kind="stable")[:, :15]
    return training["died"][nearest].mean(axis=1)


def rule_of_thumb(rows, training):
    return np.where((rows["ejection"] <= 30) | (rows["creatinine"] >= 1.5), 0.6, 0.1)


def flat(rows, training):
    return np.full(len(rows), training["died"].mean())


def costs(died, flagged):
    return np.where(flagged, 1 - died, 3 * died)


def by_formula(savings):
    return savings.mean() + np.array([-2, 2]) * savings.std() / np.sqrt(len(savings))


def by_resampling(savings):
    means = np.random.RandomState(0).choice(savings, (1000, len(savings))).mean(axis=1)
    return np.percentile(means, [2.5, 97.5])


def cross_validated(model, known):
    p = np.zeros(len(known))
    for seen, unseen in balanced_folds(known["died"], k=5, seed=0):
        p[unseen] = model(known[unseen], known[seen])
    return p


def sound_work(model, rows=(TRAIN, TEST), threshold=0.25, interval_of=by_formula):
    """What a learner hands to each check."""
    known, new = PATIENTS[rows[0]], PATIENTS[rows[1]]
    models = {"flat": flat, "mine": model}
    ours, everyone = costs(new["died"], model(new, known) >= threshold), costs(new["died"], True)
    low, high = interval_of(everyone - ours)
    report = f"{len(new)} patients: {ours.mean():.2f}, {everyone.mean():.0%}, {low:.2f}–{high:.3f}."
    return SimpleNamespace(
        split=rows,
        columns=[prepare],
        candidates=[models],
        held_out=[{name: cross_validated(each, known) for name, each in models.items()}],
        plan=["mine", threshold],
        test=[round(ours.mean(), 2), everyone.mean(), (low, high)],
        report=[report],
    )


def verdicts(work, check=None, until="report"):
    check = check or Checks(PATIENTS)
    steps = CAPSTONE_STEPS[: CAPSTONE_STEPS.index(until) + 1]
    return [printed(getattr(check, step), *getattr(work, step)) for step in steps]


MODEL = logistic()
WORK = sound_work(MODEL)
HELD = WORK.held_out[0]["mine"]
COST, BASELINE, (LOW, HIGH) = WORK.test
IN_TEST = np.isin(np.arange(299), TEST)


def cheapest(rows, p):
    return min(np.arange(1, 100) / 100, key=lambda t: costs(rows["died"], p >= t).sum())


SOUND = {
    "a threshold from the held-out rows": {"model": MODEL, "threshold": cheapest(KNOWN, HELD)},
    "class weights in place of a threshold": {"model": logistic(weight=3), "threshold": 0.5},
    "unscaled columns": {"model": logistic(lambda rows, training: sizes(rows))},
    "nearest neighbours": {"model": neighbours},
    "a rule that learns nothing": {"model": rule_of_thumb},
    "a split by masks": {"model": MODEL, "rows": (~IN_TEST, IN_TEST)},
    **{
        f"{size} test rows, resampled": {
            "model": MODEL,
            "rows": split(299, size, seed=size),
            "interval_of": by_resampling,
        }
        for size in (50, 60, 75, 150)
    },
}


@pytest.mark.parametrize("name", SOUND)
def test_other_sound_work_passes(name):
    found = verdicts(sound_work(**SOUND[name]))
    assert [verdict for verdict in found if not verdict.startswith("Passed.")] == []
    assert ("don't report them as risks" in found[4]) == name.startswith("class weights")


def mine(model):
    return [{"flat": flat, "mine": model}]


def held(p):
    return [WORK.held_out[0] | {"mine": p}]


def scaled_early(like):
    early = sizes(like)
    return [lambda rows, training: standardise(sizes(rows), like=early)]


WITH_TIME = with_column(lambda rows, _: rows["time"])
FITTED_EARLY = fit(sizes(PATIENTS), PATIENTS["died"])
FOLD_ORDER = np.concatenate([unseen for _, unseen in balanced_folds(KNOWN["died"], 5, 0)])
MIDDLE, REACH = (LOW + HIGH) / 2, (HIGH - LOW) / 2

# A step, what is handed to it, and words of the verdict that it earns.
MISTAKES = [
    ("split", (KNOWN, NEW), "other than row numbers"),
    ("split", (np.arange(299), TEST), "100 rows appear more than once"),
    ("split", split(299, 20, 0), "279 training rows and 20 test rows"),
    ("split", (np.arange(199), np.arange(199, 299)), "one block, 199 to 298"),
    ("columns", [lambda rows, _: rows["age"]], "returned shape (199,)"),
    ("columns", [with_column(lambda rows, _: rows["sex"])], "other than numbers"),
    ("columns", [with_column(lambda rows, _: rows["age"] * np.nan)], "199 values that are NaN"),
    ("columns", [WITH_TIME], '`prepare` changed when rows["time"] did'),
    ("columns", [with_column(lambda rows, _: rows["time"] < 30)], 'rows["time"]'),
    ("columns", [with_column(lambda rows, _: rows["died"])], "the answer itself"),
    ("columns", [lambda rows, _: standardise(sizes(rows))], "when they come alone"),
    ("columns", [with_column(lambda rows, _: one_hot(rows["smoking"]))], "when they come alone"),
    ("columns", [lambda rows, _: prepare(rows, PATIENTS)], "test rows of `patients`"),
    (
        "columns",
        [with_column(lambda rows, _: one_hot(rows["smoking"], like=PATIENTS["smoking"]))],
        "test rows of `patients`",
    ),
    ("columns", scaled_early(PATIENTS), "the test rows helped to scale it"),
    ("columns", scaled_early(KNOWN), "the held-out fold would leak in"),
    ("candidates", [{"mine": MODEL}], "Add a baseline"),
    ("candidates", [{"flat": flat}], "Add one that uses the measurements"),
    ("candidates", mine(logistic(WITH_TIME)), '"mine" changed when rows["time"] did'),
    ("candidates", mine(lambda *given: logit(MODEL(*given))), "pass them through sigmoid"),
    ("candidates", mine(lambda *given: MODEL(*given)[:, None]), "has shape (199, 1)"),
    ("candidates", mine(lambda rows, _: np.random.default_rng().random(len(rows))), "a seed"),
    ("candidates", mine(lambda rows, _: MODEL(rows, PATIENTS)), "test rows of `patients`"),
    (
        "candidates",
        mine(lambda rows, _: sigmoid(score(sizes(rows), *FITTED_EARLY))),
        "fitted beforehand",
    ),
    ("held_out", held(MODEL(NEW, KNOWN)), "Did you score the test rows?"),
    ("held_out", held(cross_validated(MODEL, PATIENTS)), "has 299 probabilities"),
    ("held_out", held(MODEL(KNOWN, KNOWN)), "a fit to these very rows"),
    ("held_out", held(HELD[FOLD_ORDER]), "the order of the folds"),
    ("plan", ["best", 0.25], "one of ['flat', 'mine']"),
    ("plan", ["mine", 25], "between 0 and 1"),
    ("plan", ["mine", 0.75], "A threshold of 0.75 costs"),
    ("plan", ["mine", cheapest(NEW, MODEL(NEW, KNOWN))], "is the cheapest on the test rows"),
    ("plan", ["flat", 0.25], "flagging everyone costs 0.68"),
    ("test", [round(100 * COST), BASELINE, None], "That is the total"),
    ("test", [costs(KNOWN["died"], HELD >= 0.25).mean(), None, None], "the held-out cost"),
    ("test", [0.01, None, None], "`cost` is 0.01"),
    ("test", [COST, None, None], "no baseline"),
    ("test", [COST, 3 * NEW["died"].mean(), None], "the cost of flagging nobody"),
    ("test", [COST, BASELINE, None], "no interval"),
    ("test", [COST, BASELINE, REACH], "two numbers"),
    ("test", [COST, BASELINE, (COST - REACH, COST + REACH)], "is not near its middle"),
    ("test", [COST, BASELINE, (MIDDLE - REACH / 2, MIDDLE + REACH / 2)], "1.0 standard errors"),
    ("test", [COST, BASELINE, (-3, 1)], "95% of the means"),  # the range of single savings
    ("report", [f"100 patients: {COST} and {BASELINE}"], "not give the interval's lower end"),
    ("report", [f"100 patients: {COST}, {LOW} to {HIGH}"], "not give the baseline's cost"),
    ("report", [WORK.report[0].removeprefix("100")], "not give the number of test patients"),
    ("report", [WORK.report[0] + " word" * 300], "has time for 300"),
]


@pytest.mark.parametrize(("step", "given", "words"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_a_mistake_is_named_and_holds_up_the_later_steps(step, given, words):
    found = verdicts(SimpleNamespace(**vars(WORK) | {step: given}))
    place = CAPSTONE_STEPS.index(step)
    assert all(verdict.startswith("Passed.") for verdict in found[:place])
    assert found[place].startswith("Look again.") and words in found[place]
    assert set(found[place + 1 :]) <= {f"Not done yet. First pass check.{step}."}
    assert np.array_equal(PATIENTS, heart_failure())


def test_a_threshold_from_the_held_out_rows_passes_even_if_it_suits_the_test_rows():
    for seed in range(30):
        rows = split(299, (60, 75, 100)[seed % 3], seed)
        known = PATIENTS[rows[0]]
        work = sound_work(MODEL, rows, cheapest(known, cross_validated(MODEL, known)))
        assert verdicts(work, until="plan")[-1].startswith("Passed."), seed


def test_a_threshold_of_a_half_is_questioned():
    assert "0.5 suits equal costs" in verdicts(sound_work(MODEL, threshold=0.5), until="plan")[-1]


def test_a_second_plan_is_noticed_and_the_first_may_be_tested_again():
    check = Checks(PATIENTS)
    other = sound_work(MODEL, threshold=cheapest(KNOWN, HELD))
    first, second, again = (verdicts(w, check, until="test")[-1] for w in (WORK, other, WORK))
    assert first == again and first.startswith("Passed.")
    assert "have now judged 2 of your plans" in second


def test_checking_a_step_again_withdraws_the_later_passes():
    check = Checks(PATIENTS)
    verdicts(WORK, check)
    printed(check.columns, prepare)
    assert printed(check.report, *WORK.report) == "Not done yet. First pass check.candidates."
