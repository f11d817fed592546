"""What readers see of each example and exercise fits a phone."""

import pytest

from lessonkit.exercises.shown_code import shown_code
from support import CODED, TOOLS, blocks, exercise_script, scripts

COLUMNS = 48
PREDICTED = [exercise_script(block) for block in blocks("exercise") if block.option("predict")]


def too_wide(text):
    return [line for line in text.splitlines() if len(line) > COLUMNS]


@pytest.mark.parametrize("module", scripts("example") + PREDICTED, ids=lambda module: module.path)
def test_a_script_and_its_output_fit_a_phone(module):
    assert too_wide(module.code) == []
    assert too_wide(TOOLS.run(module).output) == []


@pytest.mark.parametrize("name", CODED)
def test_a_starter_and_its_solution_fit_a_phone(name):
    module = exercise_script(CODED[name])
    assert too_wide(shown_code(module, "starter")) == []
    assert too_wide(shown_code(module, "solution")) == []
