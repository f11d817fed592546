"""The capstone's checks: one for each step, from split to report."""

import re
import textwrap
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats
from lessons.capstone.leaks import (
    LookAgain,
    Recipe,
    numbers_from,
    refuse_early_scaling,
    refuse_leaks,
    reversing,
    still_gives,
)
from lessons.capstone.records import Patients

# The clinic's costs: of a death that was not flagged, and of a flag on
# a patient who lives.
COST_OF_MISS = 3
COST_OF_ALARM = 1
MOST_WORDS = 300
ROUNDED = 0.0051  # a figure may be given to two decimal places

CAPSTONE_STEPS = (
    "split",
    "columns",
    "candidates",
    "held_out",
    "plan",
    "test",
    "report",
)
StepArguments = ParamSpec("StepArguments")


def prints_verdict(
    step: Callable[Concatenate["Checks", StepArguments], str],
) -> Callable[Concatenate["Checks", StepArguments], None]:
    """Run a step if those before it have passed, and say how it went."""
    place = CAPSTONE_STEPS.index(step.__name__)

    @wraps(step)
    def checked(
        checks: "Checks",
        /,
        *given: StepArguments.args,
        **named: StepArguments.kwargs,
    ) -> None:
        # The later steps rested on what this one was given before.
        checks.passed = min(checks.passed, place)
        try:
            if checks.passed < place:
                first = CAPSTONE_STEPS[checks.passed]
                raise NotImplementedError(f"First pass check.{first}.")
            verdict = f"Passed. {step(checks, *given, **named)}"
            checks.passed += 1
        except NotImplementedError as missing:
            verdict = f"Not done yet. {missing}"
        except LookAgain as fault:
            verdict = f"Look again. {fault}"
        print(textwrap.fill(verdict, 42, break_on_hyphens=False))

    return checked


def clinic_costs(died: ArrayLike, flagged: ArrayLike) -> Floats:
    """What each patient costs the clinic."""
    flagged = np.asarray(flagged, bool)
    misses, alarms = COST_OF_MISS * ~flagged, COST_OF_ALARM * flagged
    return np.asarray(np.where(died, misses, alarms), float)


def refuse_other_than_risks(name: str, p: Floats, count: int) -> None:
    if p.shape != (count,):
        raise LookAgain(
            f"{name} has shape {p.shape} for {count} patients. It "
            f"should be one probability for each, of shape ({count},)."
        )
    if not np.all((p >= 0) & (p <= 1)):
        raise LookAgain(
            f"{name} runs from {p.min():.2f} to {p.max():.2f}, and a "
            "probability lies between 0 and 1. If those are scores, "
            "pass them through sigmoid."
        )


def quotes_figure(text: str, figure: float) -> bool:
    """Whether the text has this figure, as it is or per 100 patients."""
    written = np.array(re.findall(r"\d*\.?\d+", text), float)
    gaps = np.concatenate([written, written / 100]) - abs(figure)
    return bool(np.any(abs(gaps) <= ROUNDED))


class Checks:
    """Each check prints a verdict, and keeps what the later ones need."""

    UNEQUAL = "0.5 suits equal costs, and the clinic's are not equal."

    def __init__(self, patients: Patients) -> None:
        self.patients = patients
        self.passed = 0  # how many steps, from the first
        # Each set of test rows that has been judged, with its flags.
        self.tested: list[object] = []

    @prints_verdict
    def split(self, train: Any, test: Any) -> str:
        if train is None or test is None:
            raise NotImplementedError("Set `train` and `test`.")
        every = np.arange(len(self.patients))
        try:
            train, test = every[train], every[test]
        except IndexError:
            raise LookAgain(
                "`train` and `test` hold something other than row "
                f"numbers from 0 to {every[-1]}. `split` makes those."
            ) from None
        uses = np.bincount(np.append(train, test), minlength=1)
        if repeated := np.sum(uses > 1):
            raise LookAgain(
                f"{repeated} rows appear more than once. Each patient "
                "is either learnt from or tested on, and only once."
            )
        if test.size < 50 or train.size < 140:
            raise LookAgain(
                f"You have {train.size} training rows and {test.size} "
                "test rows. Keep at least 140 to learn from, and 50 to "
                "test on."
            )
        died = self.patients["died"]
        if np.ptp(test) < len(test):
            raise LookAgain(
                f"Your test rows are one block, {test.min()} to "
                f"{test.max()}. Of them {died[test].mean():.0%} died, "
                f"against {died[train].mean():.0%} of your training "
                "rows. This table is not in a random order: shuffle it."
            )
        self.train_rows, self.test_rows = train, test
        self.training = self.patients[train]
        return (
            f"You learn from {len(train)} patients, of whom "
            f"{died[train].sum()} died, and {len(test)} are set aside."
        )

    def refuse_leaks_in(self, name: str, recipe: Recipe) -> None:
        rows = self.train_rows, self.test_rows
        refuse_leaks(name, recipe, self.patients, *rows)

    @prints_verdict
    def columns(self, prepare: Recipe) -> str:
        rows = self.training
        result = np.asarray(prepare(rows.copy(), rows.copy()))
        if result.ndim != 2 or len(result) != len(rows):
            raise LookAgain(
                f"`prepare` returned shape {result.shape} for "
                f"{len(rows)} patients. It should return a row for each "
                "patient and a column for each feature."
            )
        if result.dtype.kind not in "biuf":
            raise LookAgain(
                "`prepare` returned something other than numbers. Turn "
                "each column of words into numbers with one_hot."
            )
        if gaps := np.sum(~np.isfinite(result)):
            raise LookAgain(
                f"`prepare` returned {gaps} values that are NaN or "
                "infinite. Fill each gap with a value from `training`."
            )
        self.refuse_leaks_in("`prepare`", prepare)
        refuse_early_scaling(prepare, self.patients, self.train_rows)
        return f"No leak was found in its {result.shape[1]} columns."

    @prints_verdict
    def candidates(self, candidates: Mapping[str, Recipe]) -> str:
        if not candidates:
            raise NotImplementedError("Put your models in `candidates`.")
        rows, self.fitted = self.training, {}
        for name, model in candidates.items():
            p = self.fitted[name] = numbers_from(model, rows, rows)
            refuse_other_than_risks(f'"{name}"', p, len(rows))
            self.refuse_leaks_in(f'"{name}"', model)
            # A rule of thumb, with its few levels, need not learn.
            muddled = reversing("died", rows)
            if len(set(p)) > 10 and still_gives(p, model, rows, muddled):
                raise LookAgain(
                    f'"{name}" gave the same probabilities when the '
                    "outcomes in `training` changed, so it was fitted "
                    "beforehand, perhaps to rows that will judge it. Fit "
                    "it to `training`, inside the function."
                )
        flat = [np.ptp(p) < 1e-9 for p in self.fitted.values()]
        if not any(flat):
            raise LookAgain(
                "Every candidate uses the measurements, so nothing shows "
                "whether they help. Add a baseline, which gives all "
                "patients the same probability."
            )
        if all(flat):
            raise LookAgain(
                "Every candidate gives all patients the same "
                "probability. Add one that uses the measurements."
            )
        self.models = dict(candidates)
        return (
            f"No leak was found in your {len(flat)} candidates, and "
            "there is a baseline among them."
        )

    @prints_verdict
    def held_out(self, held_out: Mapping[str, ArrayLike]) -> str:
        self.held, count = {}, len(self.training)
        for name, fitted in self.fitted.items():
            if name not in held_out:
                raise NotImplementedError(f'`held_out` lacks "{name}".')
            p = self.held[name] = np.asarray(held_out[name], float)
            with_test = len(self.test_rows), len(self.patients)
            if p.size != count and p.size in with_test:
                raise LookAgain(
                    f'"{name}" has {p.size} probabilities, and you have '
                    f"{count} training rows. Did you score the test "
                    "rows? Choose by them, and they can no longer judge "
                    "your choice. Use folds of the training rows."
                )
            refuse_other_than_risks(f'"{name}"', p, count)
            if len(set(p)) > 10 and np.allclose(p, fitted):
                raise LookAgain(
                    f'The probabilities of "{name}" are those of a fit '
                    "to these very rows, which flatters the most "
                    "flexible model. Score each fold by a model of the "
                    "other folds."
                )
            varied = min(p.std(), fitted.std()) > 0.05
            if varied and np.corrcoef(p, fitted)[0, 1] < 0.25:
                raise LookAgain(
                    f'The probabilities of "{name}" hardly follow what '
                    "that model says of the same patients. Are they in "
                    "the order of the folds? Put each at its own row, "
                    "in the order of patients[train]."
                )
        return f"Each candidate has {count} held-out probabilities."

    @prints_verdict
    def plan(self, chosen: str | None, threshold: float | None) -> str:
        if chosen is None or threshold is None:
            raise NotImplementedError("Set `chosen` and `threshold`.")
        if chosen not in self.models:
            raise LookAgain(
                f"`chosen` is {chosen!r}. It should be the name of a "
                f"candidate: one of {list(self.models)}."
            )
        if not 0 < threshold < 1:
            raise LookAgain(
                f"Your threshold is {threshold:g}. It is a probability, "
                "so it should lie between 0 and 1."
            )
        died, p = self.training["died"], self.held[chosen]
        self.testing = self.patients[self.test_rows]
        risks = numbers_from(
            self.models[chosen], self.testing, self.training
        )
        self.refuse_threshold(threshold, p, risks)
        cost = clinic_costs(died, p >= threshold).mean()
        everyone = clinic_costs(died, True).mean()
        if cost >= everyone:
            raise LookAgain(
                f'On held-out rows, "{chosen}" costs {cost:.2f} a '
                f"patient, and flagging everyone costs {everyone:.2f}. "
                "Some models of this table do better than that."
            )
        self.flagged, self.expected = risks >= threshold, cost
        verdict = (
            f'On held-out rows, "{chosen}" at {threshold:g} costs '
            f"{cost:.2f} a patient."
        )
        if abs(p.mean() - died.mean()) > 0.08:
            verdict += (
                f" Its probabilities average {p.mean():.2f} where "
                f"{died.mean():.0%} died, so don't report them as risks."
            )
        elif threshold == 0.5:
            verdict += f" That may be luck: {self.UNEQUAL}"
        return verdict

    def refuse_threshold(
        self, threshold: float, held: Floats, risks: Floats
    ) -> None:
        """Allow any that does about as well as the formula's."""

        def total(rows: Patients, p: Floats, t: float) -> float:
            return float(clinic_costs(rows["died"], p >= t).sum())

        def above_least(rows: Patients, p: Floats) -> float:
            least = min(total(rows, p, t / 100) for t in range(100))
            return total(rows, p, threshold) - least

        advice = "Take it from the costs, or from the held-out rows."
        # A round number may be the cheapest by chance.
        is_round = np.isclose(threshold, round(20 * threshold) / 20)
        supported = above_least(self.training, held) <= COST_OF_MISS
        suspect = above_least(self.testing, risks) <= 0
        if suspect and not (is_round or supported):
            raise LookAgain(
                f"Your threshold, {threshold:g}, is the cheapest on the "
                "test rows, and not on the held-out ones. If you found "
                f"it there, they can no longer judge it fairly. {advice}"
            )
        formula = COST_OF_ALARM / (COST_OF_ALARM + COST_OF_MISS)
        ours = total(self.training, held, threshold)
        if ours > total(self.training, held, formula) + COST_OF_MISS:
            cause = f"{self.UNEQUAL} " if threshold == 0.5 else ""
            raise LookAgain(
                f"A threshold of {threshold:g} costs "
                f"{ours / len(held):.2f} a patient on your held-out "
                f"rows, where others cost less. {cause}{advice}"
            )

    @prints_verdict
    def test(
        self,
        cost: float | None,
        baseline: float | None,
        interval: ArrayLike | None,
    ) -> str:
        if cost is None:
            raise NotImplementedError("Set `cost`.")
        flags = zip(self.test_rows, self.flagged, strict=True)
        if (outcome := dict(flags)) not in self.tested:
            self.tested.append(outcome)
        ours = clinic_costs(self.testing["died"], self.flagged)
        everyone = clinic_costs(self.testing["died"], True)
        self.refuse_cost(cost, ours)
        self.refuse_baseline(baseline, cost, everyone)
        low, high = self.sound_interval(interval, everyone - ours)
        self.figures = {
            "your plan's cost": cost,
            "the baseline's cost": everyone.mean(),
            "the interval's lower end": low,
            "the interval's upper end": high,
        }
        if outcome != self.tested[0]:
            raise LookAgain(
                "These figures are right, but test rows have now judged "
                f"{len(self.tested)} of your plans, and the best of "
                "several looks better than it is. Go back to the first. "
                "If you were mending a mistake, run the notebook afresh, "
                "and say in your report that you tested more than once."
            )
        zero = "includes" if low <= 0 <= high else "excludes"
        return (
            f"The saving is {np.mean(everyone - ours):.2f} a patient, "
            f"and your interval {zero} 0."
        )

    def refuse_cost(self, cost: float, ours: Floats) -> None:
        if abs(cost - ours.mean()) <= ROUNDED:
            return
        cause = (
            f"Count {COST_OF_MISS} for each miss and {COST_OF_ALARM} for "
            "each false alarm, by a fit to all the training rows."
        )
        if cost == ours.sum():
            cause = "That is the total: divide by the number of patients."
        elif abs(cost - self.expected) <= ROUNDED:
            cause = "That is the held-out cost, by which you chose."
        raise LookAgain(
            f"`cost` is {cost:.2f}, which is not what your plan costs a "
            f"patient on the test rows. {cause}"
        )

    def refuse_baseline(
        self, baseline: float | None, cost: float, everyone: Floats
    ) -> None:
        if baseline is None:
            raise LookAgain(
                f"You have a cost of {cost:.2f} and no baseline, so "
                "nobody can tell whether that is good. What would the "
                "clinic pay with no model?"
            )
        if abs(baseline - everyone.mean()) <= ROUNDED:
            return
        cause = "Work it out per patient, on the same test rows."
        nobody = clinic_costs(self.testing["died"], False).mean()
        if abs(baseline - nobody) <= ROUNDED:
            cause = "Yours is the cost of flagging nobody."
        raise LookAgain(
            f"`baseline` is {baseline:.2f}. {cause} The rule to beat is "
            "the one that is cheaper with no model: flagging everyone."
        )

    def sound_interval(
        self, interval: ArrayLike | None, savings: Floats
    ) -> tuple[float, float]:
        """Its ends, if any usual method might have given them."""
        saving, count = savings.mean(), len(savings)
        if interval is None:
            raise LookAgain(
                f"You have a saving of {saving:.2f} and no interval. "
                f"Another {count} patients would give another figure: "
                "how different might it be?"
            )
        if np.shape(interval) != (2,):
            raise LookAgain(
                f"`interval` has shape {np.shape(interval)}. It should "
                "be two numbers: (low, high)."
            )
        low, high = np.asarray(interval, float)
        yours = f"Your interval runs from {low:.2f} to {high:.2f}"
        error = savings.std(ddof=1) / np.sqrt(count)
        reach = (high - low) / 2 / error
        if not 1.5 <= reach <= 3:
            raise LookAgain(
                f"{yours}, which is {reach:.1f} standard errors each "
                "way. A 95% interval reaches about 2. Find each test "
                "patient's saving. Resample those and take the middle "
                "95% of the means, or use their deviation divided by "
                f"the square root of {count}."
            )
        if not abs((low + high) / 2 - saving) <= error:
            raise LookAgain(
                f"{yours}, and the saving, {saving:.2f}, is not near its "
                "middle. It should be an interval for baseline − cost."
            )
        return low, high

    @prints_verdict
    def report(self, report: str) -> str:
        words = len(report.split())
        if not words:
            raise NotImplementedError("Write `report`.")
        lacks = [
            f"{name} ({figure:.2f})"
            for name, figure in self.figures.items()
            if not quotes_figure(report, figure)
        ]
        if not re.search(rf"\b{len(self.test_rows)}\b", report):
            lacks.append("the number of test patients")
        if lacks:
            raise LookAgain(
                f"Your report does not give {' or '.join(lacks)}. Write "
                "figures in digits, per patient or per 100 patients."
            )
        if words > MOST_WORDS:
            raise LookAgain(
                f"Your report has {words} words, and its reader has time "
                f"for {MOST_WORDS}. What does she need, to decide?"
            )
        return (
            "The figures are there. No check can tell whether the words "
            "around them are honest, so reread it as its reader would."
        )
